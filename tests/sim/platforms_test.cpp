// What platforms carry. The matrix has what their riders meet on the way.
#include "support/scripted.hpp"

namespace lintel::test {
namespace {

/// It goes 160 pixels to the right from x = 96 to 160, at a pixel a tick.
const std::string ferry =
    box("platform", {96, 96, 160, 128}, "ferry", {{"path", "route"}, {"speed", "1"}}) +
    polyline("", "route", "0,0 160,0");

TEST(Platforms, CarryARowOfRidersThatStartOverAHole) {
    Arena arena;
    arena.terrain("hole", {4, 0, 20, 15})
        .add(ferry + point("block", "0", 104, 120) + point("npc", "1", 120, 120) +
             point("pot", "2", 136, 120) + point("chest", "3", 152, 120));
    Game game = arena.open({20, 20});
    hold(game, "none:100");
    const int gone = actor_named(game, "ferry").x - 128;
    EXPECT_GT(gone, 90);
    for (int rider = 0; rider < 4; ++rider)
        EXPECT_EQ(actor_named(game, std::to_string(rider)).x, 104 + 16 * rider + gone) << rider;
}

TEST(Platforms, PassBeneathAChestThatStandsOnTheGround) {
    Scripted scene(ferry + point("chest", "placed", 200, 120) + point("chest", "moved", 20, 20));
    Game game = scene.open("map.find('moved'):place(220, 120)");
    hold(game, "none:150");
    EXPECT_EQ(actor_named(game, "placed").x, 200);
    EXPECT_EQ(actor_named(game, "moved").x, 220);
}

TEST(Platforms, AWandererStaysAboard) {
    Arena arena;
    arena.terrain("hole", {4, 0, 20, 15})
        .add(ferry + point("enemy", "imp", 128, 120, {{"behavior", "wander"}}));
    Session session = arena.open_session({20, 20});
    for (int tick = 0; tick < 900; ++tick) {
        session.step({});
        ASSERT_TRUE(
            actor_named(session, "ferry").body().contains(actor_named(session, "imp").sole()));
    }
}

TEST(Platforms, ARiderThatAWallScrapesOffFallsIn) {
    Arena arena;
    arena.terrain("hole", {4, 0, 20, 15})
        .add(ferry + box("wall", {200, 0, 204, 240}) + point("block", "block", 128, 120));
    Game game = arena.open({20, 20});
    hold(game, "none:150");
    EXPECT_FALSE(has_actor(game, "block"));
}

TEST(Platforms, WhatAppearsLaterAppearsOnThePlatform) {
    Arena arena;
    arena.add(ferry + point("chest", "chest", 128, 120) +
              point("switch", "", 20, 38, {{"target", "chest"}}));
    Game game = arena.open({20, 20});
    hold(game, "none:100 action:1 none:20");
    EXPECT_EQ(actor_named(game, "chest").x, actor_named(game, "ferry").x);
}

}  // namespace
}  // namespace lintel::test
