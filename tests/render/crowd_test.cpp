// The short cuts that keep a crowd fast, each against the long way round.
#include <gtest/gtest.h>
#include <numeric>
#include <set>

#include "core/random.hpp"
#include "render/scene/gather.hpp"
#include "render/scene/hoisted_order.hpp"
#include "render/scene/overlap_order.hpp"
#include "sim/collision/collision.hpp"
#include "support/scene.hpp"
#include "support/session.hpp"

namespace lintel::test {
namespace {

using Reversals = std::set<std::pair<std::uint32_t, std::uint32_t>>;

struct Ordering {
    std::vector<std::uint32_t> order;
    std::optional<std::uint32_t> caught;
};

Ordering order_by_trying_all(std::span<const Rect> rects, const Reversals& reversals) {
    Ordering result;
    std::vector<std::uint32_t> left(rects.size());
    std::iota(left.begin(), left.end(), 0);
    const auto is_ready = [&](std::uint32_t one) {
        return std::ranges::none_of(left, [&](std::uint32_t other) {
            return reversals.contains({one, other}) ||
                   (other < one && rects[other].overlaps(rects[one]) &&
                    !reversals.contains({other, one}));
        });
    };
    while (!left.empty()) {
        auto next = std::ranges::find_if(left, is_ready);
        if (next == left.end()) {
            next = left.begin();
            if (!result.caught) result.caught = *next;
        }
        result.order.push_back(*next);
        left.erase(next);
    }
    return result;
}

std::vector<std::uint32_t> spelled_out(std::span<const IndexRange> pieces) {
    std::vector<std::uint32_t> order;
    for (const auto [first, end] : pieces) {
        for (std::uint32_t index = first; index < end; ++index) order.push_back(index);
    }
    return order;
}

/// Each pair that overlaps, with the one that is drawn first.
Reversals pairs_of(const std::vector<std::uint32_t>& order, std::span<const Rect> rects) {
    Reversals pairs;
    for (auto one = order.begin(); one != order.end(); ++one) {
        for (auto other = one + 1; other != order.end(); ++other) {
            if (rects[*one].overlaps(rects[*other])) pairs.insert({*one, *other});
        }
    }
    return pairs;
}

TEST(Crowds, OverlapsAreOrderedAsByTryingEveryPair) {
    Random random(1);
    OverlapOrder exact;
    HoistedOrder quick;
    RectList rects;
    int cycles = 0;
    int hoisted = 0;
    constexpr int rounds = 400;
    for (int round = 0; round < rounds; ++round) {
        const std::uint32_t count = random.between(2, round % 10 == 0 ? 140 : 60);
        rects.assign(count, [&](std::uint32_t) {
            return Rect::at({random.between(-30, 150), random.between(-30, 150)},
                            {random.between(1, 50), random.between(1, 50)});
        });
        Reversals reversals;
        std::vector<Reversal> listed;
        for (std::uint32_t early = 0; early < count; ++early) {
            rects.for_each_in({early + 1, count}, rects[early], [&](std::uint32_t late) {
                if (!random.percent(round % 12)) return;
                reversals.insert({early, late});
                listed.push_back({early, late});
            });
        }
        const Ordering expected = order_by_trying_all(rects.all(), reversals);
        ASSERT_EQ(spelled_out(exact.sort(rects.all(), listed, {0, 0, 128, 128})), expected.order)
            << round;
        ASSERT_EQ(exact.caught(), expected.caught) << round;
        cycles += expected.caught ? 1 : 0;

        const std::vector<std::uint32_t> order = spelled_out(quick.sort(rects, listed));
        if (order.empty()) continue;
        ++hoisted;
        ASSERT_TRUE(std::ranges::is_permutation(order, expected.order)) << round;
        ASSERT_EQ(pairs_of(order, rects.all()), pairs_of(expected.order, rects.all())) << round;
        ASSERT_EQ(quick.caught(), expected.caught) << round;
    }
    EXPECT_GT(cycles, rounds / 10);
    EXPECT_LT(cycles, rounds * 9 / 10);
    EXPECT_GT(hoisted, rounds * 9 / 10);
}

/// Marchers of many sizes on a map of 40x30 cells, with shallows, stairs and `others`.
Game open_crowd(Scene& scene, std::string others) {
    Random random(2);
    const Gid tile = scene.plain_tile(green);
    std::vector<Cell> shallows{{0, 0, tile}, {39, 29, tile}};
    std::vector<Cell> deck;
    for (int x = 10; x < 16; ++x) {
        for (int y = 4; y < 7; ++y) deck.push_back({x, y, tile});
        shallows.push_back({x, random.between(10, 14), tile});
    }
    for (int count = 0; count < 600; ++count) {
        const Point at{random.between(0, 600), random.between(0, 440)};
        const int side = random.percent(10) ? 40 : random.between(2, 16);
        others += box("npc", Rect::at(at, {side, side}), "",
                      {{"behavior", "march"},
                       {"solid", "false"},
                       {"facing", std::string(name_of(all_facings[count % 4]))}});
    }
    scene.filled_layer("Ground", tile)
        .layer("Shallows", shallows, {{"terrain", "shallow_water"}})
        .layer("Deck", deck, {{"z", "1"}})
        .objects(point("hero", "", 400, 400) + box("stairs", {160, 112, 256, 144}) + others);
    return scene.open();
}

TEST(Crowds, EveryWalkerWadesClimbsAndIsColouredAsIfAlone) {
    Scene scene({40, 30});
    scene.files().write("map.lua", R"(for at, one in ipairs(map.all("npc")) do
        if at % 7 == 0 then one.color = "#ff0000" end
    end)");
    Game game = open_crowd(scene, "");
    const World& world = Session::of(game).world();
    Gatherer gatherer;
    std::vector<Upright> seen;
    std::array<int, 3> totals{};
    for (int round = 0; round < 60; ++round) {
        hold(game, "none:5");
        // A small view asks the unit map, and a large one tries everyone.
        const Rect view = round % 2 == 0 ? world.map().bounds : Rect{141, 91, 301, 251};
        gatherer.gather(world, view, seen);
        for (const Upright& thing : seen) {
            const Actor actor = world.actors[thing.index];
            if (thing.source != Source::actor || !view.contains(actor.body().grown(8))) continue;
            const bool wades = &thing != &seen.back() && (&thing)[1].source == Source::attachment;
            ASSERT_EQ(wades, ground_under(world, actor).wading != SpriteId::invisible);
            ASSERT_EQ(thing.z, drawn_floor(world.map(), actor));
            ASSERT_EQ(thing.is_mark, look_of(world, actor).colour.has_value());
            totals[0] += wades ? 1 : 0;
            totals[1] += thing.z != actor.z ? 1 : 0;
            totals[2] += thing.is_mark ? 1 : 0;
        }
    }
    for (const int total : totals) EXPECT_GT(total, 20);
}

TEST(Crowds, AFrameIsTheSameOnAnyNumberOfThreadsAndInEitherOrder) {
    Scene scene({40, 30});
    scene.files().write("lintel.toml",
                        "game.start = 'map.tmx'\nview.size = '640x480'\n"
                        "view.silhouette = true\nview.shadows = 'always'");
    scene.files().write("map.lua", R"(screen.darken(0.5)
        for at = 1, 7000 do
            map.spawn({ class = "npc", x = at * 37 % 640, y = at * 11 % 480, behavior = "wander", solid = false })
        end
        for at, one in ipairs(map.all("npc")) do
            if at % 97 == 0 then one.color, one.rotation, one.light = "#ff000080", at, 30 end
        end)");
    open_crowd(scene, "");
    Session session = open_session(scene.files().path("lintel.toml"));
    const World& world = session.world();
    for (int round = 0; round < 6; ++round) {
        for (int tick = 0; tick < 20; ++tick) session.step({});
        DrawListBuilder listing;
        listing.make_list(world, session.camera());
        Image expected(session.camera().view.size());
        Compositor().composite(listing.list(), session.content().atlas, expected);
        for (const int threads : {1, 2, 3, 7}) {
            Renderer& renderer = session.renderer();
            renderer.gather(world, session.camera().view);
            renderer.sort();
            ASSERT_TRUE(renderer.draw(world, session.camera(), {.threads = threads}) == expected)
                << threads;
        }
    }
    EXPECT_GT(session.renderer().list().blits.size(), 14'000U);
}

std::optional<ActorIndex> platform_by_trying_all(const World& world, const Actor& actor) {
    for (ActorIndex index = 0; index < world.actors.size(); ++index) {
        const Actor other = world.actors[index];
        if (other.kind == ActorKind::platform && other.is_present() && other.z == actor.z &&
            other.body().contains(actor.sole()))
            return index;
    }
    return std::nullopt;
}

TEST(Crowds, APlatformIsFoundAmongFewOrMany) {
    std::string platforms;
    for (int count = 0; count < 20; ++count)
        platforms += box("platform", Rect::at({count * 28, 300}, {48, 64}));
    Scene scene({40, 30});
    Game game = open_crowd(scene, platforms);
    World& world = Session::of(game).world();
    int riders = 0;
    const auto remove_and_compare = [&](ActorKind kind, int count) {
        for (ActorIndex index = 0; index < world.actors.size(); ++index) {
            const Actor& actor = world.actors.peek(index);
            if (actor.kind == kind && actor.is_present() && count-- > 0)
                world.actors.despawn(index);
        }
        world.actors.flush();
        for (const Actor actor : std::as_const(world.actors)) {
            const auto expected = platform_by_trying_all(world, actor);
            ASSERT_EQ(platform_under(world, actor), expected);
            riders += expected ? 1 : 0;
        }
    };
    remove_and_compare(ActorKind::platform, 6);
    // With over half of the actors gone, the rest are renumbered.
    remove_and_compare(ActorKind::npc, 320);
    EXPECT_EQ(world.actors.platforms().size(), 14U);
    remove_and_compare(ActorKind::platform, 6);
    remove_and_compare(ActorKind::npc, 600);
    remove_and_compare(ActorKind::platform, 8);
    EXPECT_TRUE(world.actors.platforms().empty());
    EXPECT_GT(riders, 20);
}

}  // namespace
}  // namespace lintel::test
