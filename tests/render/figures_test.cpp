#include "support/arena.hpp"

namespace lintel::test {
namespace {

/// A magenta tree, 32x48, whose trunk ends at (96, 80).
Arena& plant_tree(Arena& arena) {
    const Gid tree = arena.scene.tile(Image({32, 48}, magenta), shapes(box("", {14, 46, 18, 48})));
    return arena.add(tile_object(tree, "tree", 80, 80));
}

int count_colour(const Image& image, Rect region, Pixel colour) {
    const Image piece = image.cropped(region);
    return static_cast<int>(std::count(piece.pixels.begin(), piece.pixels.end(), colour));
}

constexpr Rect tree_picture{80, 32, 112, 80};

TEST(ActorDrawer, AJumpLiftsThePictureAndLeavesTheOrderAndAShadowOnTheGround) {
    Arena arena;
    Game game = plant_tree(arena).open({106, 84});
    EXPECT_EQ(screenshot(game).at(101, 84), Arena::ground_colour);
    hold(game, "jump:8");
    ASSERT_EQ(game.hero().altitude, 12);
    EXPECT_THAT(drawn_names(game), ElementsAre("tree", "hero"));
    EXPECT_EQ(game.draw_order().back().foot, 84);
    const Image frame = screenshot(game);
    EXPECT_NE(frame.at(106, 64), magenta);
    EXPECT_EQ(frame.at(106, 76), magenta);
    EXPECT_LT(channel(frame.at(106, 82), 0), 80);
}

TEST(ActorDrawer, ShadowsLieOverTheFloorAndUnderEveryUprightThing) {
    Arena arena;
    const Gid rug = arena.scene.plain_tile(yellow);
    plant_tree(arena).add(tile_object(rug, "rug", 192, 96, "", {{"footprint", "none"}}) +
                          point("npc", "", 209, 92, {{"flies", "true"}}));
    Game game = arena.open({110, 81});
    hold(game, "jump:15");
    const Image frame = screenshot(game);
    EXPECT_EQ(frame.at(110, 79), magenta);
    EXPECT_LT(channel(frame.at(113, 79), 0), 80);
    EXPECT_EQ(frame.at(207, 92), yellow);
    EXPECT_LT(channel(frame.at(209, 92), 0), 80);
}

TEST(ActorDrawer, AShadowLiesOnItsOwnersFloor) {
    Arena arena;
    arena.floor(1, {4, 2, 12, 6});
    Game on_deck = arena.open({128, 64, 1});
    hold(on_deck, "jump:15");
    EXPECT_LT(channel(screenshot(on_deck).at(128, 62), 2), 200);
    EXPECT_EQ(channel(screenshot(on_deck).at(128, 62), 0), 0);
    Game beneath = arena.open({128, 64, 0});
    hold(beneath, "jump:15");
    EXPECT_EQ(screenshot(beneath).at(128, 62), blue);
}

TEST(ActorDrawer, TheSwordSortsWithTheHero) {
    Arena arena;
    plant_tree(arena);
    Game behind = arena.open({96, 60});
    hold(behind, "attack:8");
    EXPECT_EQ(count_colour(screenshot(behind), tree_picture, magenta), 32 * 48);
    EXPECT_THAT(drawn_names(behind), ElementsAre("hero", "tree"));

    Game in_front = arena.open({96, 96});
    hold(in_front, "up+attack:8");
    EXPECT_LT(count_colour(screenshot(in_front), tree_picture, magenta), 32 * 48 - 20);
}

TEST(ActorDrawer, APotSortsWithItsCarrierAndOnceThrownByTheGroundUnderIt) {
    Arena arena;
    Game game = plant_tree(arena).add(point("pot", "pot", 60, 86)).open({60, 70});
    hold(game, "action:1 none:30 right:44");
    EXPECT_THAT(drawn_names(game), ElementsAre("hero", "pot", "tree"));
    hold(game, "down:24");
    EXPECT_THAT(drawn_names(game), ElementsAre("tree", "hero", "pot"));
    hold(game, "up+action:1 none:3");
    EXPECT_THAT(drawn_names(game), ElementsAre("tree", "pot", "hero"));
    hold(game, "none:10");
    EXPECT_THAT(drawn_names(game), ElementsAre("pot", "tree", "hero"));
}

TEST(ActorDrawer, WhoeverIsHurtShowsRedForFourTicksInEight) {
    Arena arena;
    arena.scene.files().write("plain.png", Image({16, 16}, blue));
    Game game = arena.add(point("enemy", "", 70, 64)).open({80, 64}, {"hero.sprite=plain.png"});
    hold(game, "none:17");
    const auto reds = series(game, {}, 24, [&] {
        return static_cast<int>(channel(screenshot(game).at(100, 56), 0) > 128);
    });
    EXPECT_EQ(std::count(reds.begin(), reds.begin() + 16, 1), 8);
    EXPECT_EQ(std::count(reds.begin() + 16, reds.end(), 1), 0);
}

TEST(ActorDrawer, AWideGateRepeatsItsPictureAndIsListedOnce) {
    Game game = Arena().add(box("gate", {96, 64, 144, 80}, "gate")).open({20, 20});
    const Image frame = screenshot(game);
    EXPECT_EQ(frame.cropped({96, 64, 112, 80}), frame.cropped({128, 64, 144, 80}));
    EXPECT_NE(frame.cropped({96, 64, 112, 80}), frame.cropped({144, 64, 160, 80}));
    EXPECT_THAT(drawn_names(game), ElementsAre("hero", "gate"));
}

class Hidden : public testing::Test {
protected:
    Hidden() {
        std::vector<Cell> roofs = cells_of({4, 2, 9, 6}, arena.scene.plain_tile(red));
        roofs.push_back({12, 2, roofs.front().gid});
        arena.scene.layer("Roof", roofs);
    }

    Image frame_with_hero_at(Spot hero, const Settings& settings) {
        Game game = arena.open(hero, settings);
        return screenshot(game);
    }

    Arena arena;
    static constexpr Rect figure{88, 48, 104, 64};
};

TEST_F(Hidden, ARoofHidesHimByDefault) {
    EXPECT_EQ(count_colour(frame_with_hero_at({96, 64}, {}), figure, red), 16 * 16);
}

TEST_F(Hidden, TheWholeRoofOverHimFadesAndNoOther) {
    const Image under = frame_with_hero_at({96, 64}, {"view.fade_roofs=true"});
    EXPECT_EQ(under.at(140, 90), over(multiplied(red, rgba(87, 87, 87, 87)), Arena::ground_colour));
    EXPECT_NE(under.at(96, 56), under.at(140, 90));
    EXPECT_EQ(under.at(200, 40), red);
    const Image half_under = frame_with_hero_at({64, 64}, {"view.fade_roofs=true"});
    EXPECT_GT(channel(half_under.at(140, 90), 0), channel(under.at(140, 90), 0));
    EXPECT_EQ(frame_with_hero_at({20, 64}, {"view.fade_roofs=true"}),
              frame_with_hero_at({20, 64}, {}));
}

TEST_F(Hidden, ASilhouetteMarksOnlyWhatIsCovered) {
    const Image plain = frame_with_hero_at({64, 64}, {});
    const Image marked = frame_with_hero_at({64, 64}, {"view.silhouette=true"});
    EXPECT_EQ(marked.cropped({0, 0, 64, 240}), plain.cropped({0, 0, 64, 240}));
    EXPECT_LT(count_colour(marked, {64, 48, 72, 64}, red), 8 * 16 - 40);
}

TEST(Hud, IsOffForABareMapAndShowsHealthInAGame) {
    Arena arena;
    arena.add(point("hero", "", 80, 64) + point("enemy", "", 120, 64));
    constexpr Rect hearts{0, 0, 64, 16};
    Game bare = arena.open({80, 64});
    EXPECT_EQ(count_colour(screenshot(bare), hearts, Arena::ground_colour), 64 * 16);

    Game game =
        open_game(arena.scene.files().write("lintel.toml", "[game]\nstart = \"map.tmx\"\n"));
    const Image full = screenshot(game);
    EXPECT_LT(count_colour(full, hearts, Arena::ground_colour), 64 * 16 - 100);
    hold(game, "right:40");
    EXPECT_EQ(screenshot(game).cropped({0, 0, 22, 16}), full.cropped({0, 0, 22, 16}));
    EXPECT_NE(screenshot(game).cropped(hearts), full.cropped(hearts));
}

}  // namespace
}  // namespace lintel::test
