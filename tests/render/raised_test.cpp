#include "support/check.hpp"
#include "support/property.hpp"
#include "support/session.hpp"

namespace lintel::test {
namespace {

/// 48x48, on two columns 8 deep, with a top from 16 px up on floor 1.
Gid add_arch(Scene& scene) {
    return scene.tile(Image({48, 48}, red),
                      shapes(box("", {0, 40, 8, 48}) + box("", {40, 40, 48, 48}) +
                             box("part", {0, 0, 48, 16}, "top", {{"z", "1"}})));
}

std::string giant(Scene& scene, const char* name, Point foot, int height, int z = 0) {
    const std::string file = fmt::format("{}.png", height);
    scene.files().write(file, Image({16, height}, rgba(64 - height, 0, 255)));
    return point("npc", name, foot.x, foot.y,
                 {{"sprite", file}, {"solid", "false"}, {"z", std::to_string(z)}});
}

std::vector<std::string> order_at_arch(int knight_foot, const GameOptions& options = {}) {
    Scene scene;
    const Gid arch = add_arch(scene);
    Game game =
        scene
            .objects(tile_object(arch, "arch", 40, 100) +
                     giant(scene, "knight", {64, knight_foot}, 64) + point("hero", "", 200, 20))
            .open_whole(options);
    return drawn_names(game);
}

TEST(Raised, AKnightWhollySouthOfAnArchKeepsHisHead) {
    EXPECT_THAT(order_at_arch(112), ElementsAre("hero", "arch", "arch/top", "knight"));
    EXPECT_THAT(order_at_arch(111), ElementsAre("hero", "arch", "knight", "arch/top"));
    EXPECT_THAT(order_at_arch(112, {.settings = {"rules.depth=strict"}}),
                ElementsAre("hero", "arch", "knight", "arch/top"));
}

TEST(Raised, TheGroundBeneathATileIsAFloorHeightSouthForEachFloor) {
    const auto shows_head = [](int z, int foot, const char* height) {
        Scene scene;
        scene.layer("Deck", {{2, 2, scene.plain_tile(red)}}, {{"z", std::to_string(z)}});
        Game game = scene.objects(giant(scene, "", {40, foot}, 64))
                        .open_whole({.settings = {fmt::format("rules.floor_height={}", height)}});
        return screenshot(game).at(40, 47) == blue;
    };
    EXPECT_TRUE(shows_head(1, 48 + 16 + 12, "16"));
    EXPECT_FALSE(shows_head(1, 48 + 16 + 11, "16"));
    EXPECT_TRUE(shows_head(2, 48 + 20 + 12, "10"));
    EXPECT_FALSE(shows_head(2, 48 + 20 + 11, "10"));
}

/// Of green tiles.
void add_deck(Scene& scene, const std::vector<Rect>& patches, int z = 1) {
    const Gid tile = scene.plain_tile(green);
    std::vector<Cell> laid;
    for (const Rect cells : patches) {
        for (int y = cells.top; y < cells.bottom; ++y) {
            for (int x = cells.left; x < cells.right; ++x) laid.push_back({x, y, tile});
        }
    }
    scene.layer("Deck", laid, {{"z", std::to_string(z)}});
}

TEST(Raised, NothingBeneathADeckIsDrawnOverItOrOverWhoIsOnIt) {
    Scene scene;
    const Gid pillar = scene.tile(Image({16, 64}, red), shapes(box("", {0, 52, 16, 64})));
    scene.layer("Fringe", {{6, 6, pillar}});
    add_deck(scene, {{0, 1, 10, 6}});
    Game game = scene
                    .objects(tile_object(pillar, "", 16, 112) + giant(scene, "", {72, 123}, 64) +
                             giant(scene, "", {24, 56}, 20, 1) + point("hero", "", 200, 20))
                    .open_whole();
    const Image deck = paint({160, 80}, [](int x, int y) {
        return Rect{16, 20, 32, 40}.contains(Point{x, y}) ? rgba(44, 0, 255) : green;
    });
    EXPECT_EQ(screenshot(game).cropped({0, 16, 160, 96}), deck);
    EXPECT_EQ(warnings_of(game), "");
}

TEST(Raised, ATreeBesideADeckOverhangsIt) {
    Scene scene;
    const Gid tree = scene.tile(Image({48, 64}, red), shapes(box("", {16, 52, 32, 64})));
    add_deck(scene, {{0, 1, 2, 9}});
    Game game =
        scene.objects(tile_object(tree, "", 16, 112) + point("hero", "", 200, 20)).open_whole();
    EXPECT_EQ(screenshot(game).at(24, 50), red);
}

TEST(Raised, AGiantWhoWalksOutSidewaysShowsAColumnAtATime) {
    // He is south of a cliff, and under the bridge that leads south from it.
    Scene scene;
    add_deck(scene, {{0, 1, 10, 4}, {2, 4, 4, 10}});
    Session session = open_session(
        scene.objects(point("hero", "", 200, 20) + giant(scene, "", {48, 100}, 64)).save());
    for (int x = 54; x <= 74; ++x) {
        session.world().actors.place(1, FixedPoint::pixels({x, 100}));
        const Image& row = session.renderer().render(session.world(), {.view = {0, 40, 160, 41}});
        EXPECT_EQ(std::ranges::count(row.pixels, blue), std::clamp(x + 8 - 64, 0, 16)) << x;
    }
}

TEST(Raised, WhatCoversTheKnightStillDoes) {
    Scene scene;
    const Gid arch = add_arch(scene);
    scene.layer("Roof", {{4, 7, scene.plain_tile(green)}});
    Game game = scene
                    .objects(tile_object(arch, "arch", 40, 100) +
                             giant(scene, "knight", {64, 114}, 64) + point("hero", "", 56, 120))
                    .open_whole();
    EXPECT_THAT(drawn_names(game), ElementsAre("arch", "arch/top", "knight", "hero"));
    EXPECT_EQ(screenshot(game).at(70, 113), green);
    EXPECT_EQ(warnings_of(game), "");
}

TEST(Raised, ACycleFallsBackOnFloorsWithAWarning) {
    Scene scene;
    const Gid arch = add_arch(scene);
    scene.layer("Roof", {{4, 3, scene.plain_tile(green)}});
    Game game = scene
                    .objects(tile_object(arch, "arch", 40, 100) +
                             giant(scene, "knight", {64, 114}, 64) + point("hero", "", 200, 20))
                    .open_whole();
    EXPECT_THAT(drawn_names(game), ElementsAre("hero", "arch", "knight", "arch/top"));
    EXPECT_THAT(warnings_of(game),
                HasSubstr("warning: 'knight' belongs in front of something raised"));
}

/// A box in three dimensions. A point of it is drawn on row `south - height`.
struct Solid {
    Rect picture;
    int north, south, low, high;
    int z = 0;
};

bool is_nearer(const Solid& a, const Solid& b) {
    return a.north >= b.south || a.low >= b.high;
}

bool pierces(const Solid& a, const Solid& b) {
    return a.picture.left < b.picture.right && b.picture.left < a.picture.right &&
           !is_nearer(a, b) && !is_nearer(b, a);
}

/// Whether `a` hides `b`, if they lie apart in a way that decides it.
std::optional<bool> hides(const Solid& a, const Solid& b) {
    if (!a.picture.overlaps(b.picture) || is_nearer(a, b) == is_nearer(b, a)) return std::nullopt;
    return is_nearer(a, b);
}

/// An arch, or a bridge or cliff one or two floors up, with actors about it.
class ModelScene {
public:
    explicit ModelScene(Random& random) : random_(random) {
        std::string objects = point("hero", "", 310, 230);
        if (random.percent(33)) {
            const Point corner{random.between(40, 60), random.between(40, 60)};
            objects += tile_object(add_arch(scene_), "", corner.x, corner.y + 48);
            fixed_.push_back({Rect::at(corner, {48, 48}), corner.y + 40, corner.y + 48, 0, 32});
            fixed_.push_back({Rect::at(corner, {48, 16}), corner.y + 40, corner.y + 48, 32, 40, 1});
        } else {
            lay_deck();
        }
        for (int count = 0; count < 6; ++count) {
            const int z = count < 2 ? deck_z_ : 0;
            objects += giant(scene_, "", deck_.centre(), random.between(17, 64), z);
        }
        scene_.objects(objects);
    }

    Session open() const { return open_session(scene_.save()); }

    /// Puts each actor somewhere new, and returns every solid. With `may_pierce`, an actor may
    /// stand where the building leaves it no room.
    std::vector<Solid> shuffle(World& world, bool may_pierce = false) const {
        std::vector<Solid> solids = fixed_;
        for (ActorIndex index = 1; index < world.actors.size(); ++index) {
            const Actor& actor = world.actors[index];
            const Rect room = actor.z > 0 ? deck_ : Rect{24, 40, 120, 170};
            const int lift = actor.z * 16;
            Solid solid{};
            do {
                const Point foot{random_.between(room.left + 8, room.right - 8),
                                 random_.between(room.top + 12, room.bottom)};
                world.actors.place(index, FixedPoint::pixels(foot));
                const Rect picture = world.content().sprite(actor.sprite).reach.moved(foot);
                solid = {picture, foot.y + lift - 12,           foot.y + lift,
                         lift,    lift + picture.height() - 12, actor.z};
            } while (!may_pierce && std::ranges::any_of(fixed_, [&](const Solid& fixed) {
                return pierces(solid, fixed);
            }));
            solids.push_back(solid);
        }
        return solids;
    }

private:
    void lay_deck() {
        deck_z_ = random_.between(1, 2);
        const Rect cells = Rect::at({2, 3}, {random_.between(1, 5), random_.between(1, 3)});
        deck_ = pixels_of(cells, {16, 16});
        const int lift = deck_z_ * 16;
        const int underside = random_.percent(50) ? 0 : lift - 1;
        for (int index = 0; index < area(cells.size()); ++index) {
            const Point cell = cells.corner() + Point{index % cells.width(), index / cells.width()};
            fixed_.push_back({Rect::at(cell * 16, {16, 16}), cell.y * 16 + lift,
                              cell.y * 16 + lift + 16, underside, lift, deck_z_});
        }
        add_deck(scene_, {cells}, deck_z_);
    }

    Random& random_;
    Scene scene_;
    std::vector<Solid> fixed_;
    Rect deck_{160, 160, 200, 200};
    int deck_z_ = 0;
};

TEST(Raised, ASmallViewShowsWhatTheWholeDoes) {
    for_each_seed(20, [](Random& random) {
        const ModelScene scene(random);
        Session session = scene.open();
        for (int count = 0; count < 5; ++count) {
            scene.shuffle(session.world(), true);
            const Image whole =
                session.renderer().render(session.world(), {.view = {0, 0, 160, 180}});
            const Rect view = Rect::at({random.between(0, 100), random.between(0, 120)},
                                       {random.between(1, 60), random.between(1, 60)});
            EXPECT_EQ(session.renderer().render(session.world(), {.view = view}),
                      whole.cropped(view))
                << view;
        }
    });
}

TEST(Raised, TheOrderAgreesWithSolidBoxesInThreeDimensions) {
    int decided = 0;
    int against_floors = 0;
    for_each_seed(60, [&](Random& random) {
        const ModelScene scene(random);
        Session session = scene.open();
        for (int count = 0; count < 60; ++count) {
            const std::vector<Solid> solids = scene.shuffle(session.world());
            session.renderer().gather(session.world(), {0, -40, 320, 240});
            session.renderer().sort();
            session.renderer().compose(session.world(), {.view = {0, -40, 320, 240}});
            ASSERT_FALSE(session.renderer().caught_in_cycle());
            const std::vector<Blit>& blits = session.renderer().list().blits;
            std::vector<std::ptrdiff_t> turns;
            turns.reserve(solids.size());
            for (const Solid& solid : solids) {
                turns.push_back(std::ranges::find_if(
                                    blits,
                                    [&](Blit blit) {
                                        return session.content().atlas[blit.picture].bounds.moved(
                                                   blit.anchor + Point{0, -40}) == solid.picture;
                                    }) -
                                blits.begin());
                ASSERT_LT(turns.back(), std::ssize(blits));
            }
            for (std::size_t a = 0; a < solids.size(); ++a) {
                for (std::size_t b = 0; b < solids.size(); ++b) {
                    if (hides(solids[a], solids[b]) != true) continue;
                    ASSERT_GT(turns[a], turns[b])
                        << solids[a].picture << " hides " << solids[b].picture;
                    ++decided;
                    against_floors += solids[a].z < solids[b].z ? 1 : 0;
                }
            }
        }
    });
    EXPECT_GT(decided, 10'000);
    EXPECT_GT(against_floors, 500);
}

TEST(Raised, ACycleNamesAThingThatAScriptMade) {
    Scene scene;
    const Gid arch = add_arch(scene);
    scene.layer("Roof", {{4, 3, scene.plain_tile(green)}});
    scene.files().write("giant.png", Image({16, 64}, red));
    scene.files().write(
        "map.lua",
        "map.spawn({class = 'npc', name = 'knight', sprite = 'giant.png', x = 64, y = 114})");
    Game game =
        scene.objects(tile_object(arch, "arch", 40, 100) + point("hero", "", 200, 20)).open_whole();
    hold(game, "none:1");
    drawn_names(game);
    EXPECT_THAT(warnings_of(game), HasSubstr("'knight' belongs in front of something raised"));
}

}  // namespace
}  // namespace lintel::test
