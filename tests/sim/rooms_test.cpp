// With the room camera, each room plays by itself.
#include "sim/ai/ai.hpp"
#include "sim/player/hero.hpp"
#include "support/scripted.hpp"

namespace lintel::test {
namespace {

/// The rooms meet at x = 160.
const Settings two_rooms{"camera.mode=rooms", "camera.room=160x240", "camera.scroll=0"};

TEST(Rooms, AnEnemyWaitsUntilItsRoomIsEnteredAndKeepsToIt) {
    Arena arena;
    arena.add(point("enemy", "imp", 280, 64, {{"behavior", "chase, shoot"}, {"damage", "0"}}));
    Session session = arena.open_session({140, 64}, two_rooms);
    hold(session, "none:200");
    EXPECT_EQ(actor_named(session, "imp").foot(), (Point{280, 64}));
    EXPECT_EQ(session.world().actors.size(), 2U) << "it has not fired";
    hold(session, "right:25 none:170");
    EXPECT_LT(actor_named(session, "imp").foot().x, 200);
    hold(session, "left:100 none:200");
    EXPECT_GE(actor_named(session, "imp").body().left, 160);
}

TEST(Rooms, AnEnemyThatAScriptHasMovedGoesOnWaiting) {
    for (const char* behavior : {"march", "wander"}) {
        Arena arena;
        arena.add(point("enemy", "imp", 240, 120, {{"behavior", behavior}}));
        Session session = arena.open_session({100, 64}, two_rooms);
        World& world = session.world();
        ASSERT_TRUE(move_by_script(world, *world.actors.find(actor_named(session, "imp").id),
                                   FixedPoint::pixels({1, 0})));
        hold(session, "none:100");
        EXPECT_LE(squared_distance(actor_named(session, "imp").foot(), {241, 120}), 1) << behavior;
    }
}

TEST(Rooms, EnemiesStandStillFromTheTickThatTheHeroIsPutInAnotherRoom) {
    Arena arena;
    arena.add(point("enemy", "imp", 40, 20, {{"behavior", "march"}}));
    Session session = arena.open_session({100, 64}, two_rooms);
    hold(session, "none:3");
    World& world = session.world();
    const ActorIndex imp = world.actors.awake().front();
    ASSERT_NE(world.actors.run_of(imp), nullptr);
    put_hero_at(world, world.player(), {.foot = {240, 64}});
    EXPECT_EQ(world.actors.run_of(imp), nullptr);
}

TEST(Rooms, AWaitingEnemyNeitherHurtsNorIsHurt) {
    Arena arena;
    arena.add(point("enemy", "imp", 164, 64));
    Session session = arena.open_session({154, 64}, two_rooms);
    hold(session, "right:1 attack:1 none:30");
    EXPECT_EQ(actor_named(session, "imp").health, 4);
    EXPECT_EQ(session.world().hero().health, session.world().progress.max_health);
}

TEST(Rooms, ASolidEnemyThatBarsTheWayInCanBeFought) {
    Arena arena;
    arena.add(point("enemy", "imp", 168, 64, {{"solid", "true"}, {"health", "1"}}));
    Game game = arena.open({140, 64}, two_rooms);
    EXPECT_GT(hold(game, "right:30 attack:1 none:30 right:30").x, 170);
}

TEST(Rooms, AChaserDoesNotLieInWaitAtTheWayIn) {
    Arena arena;
    arena.add(point("enemy", "imp", 220, 64, {{"behavior", "chase"}, {"damage", "0"}}));
    Session session = arena.open_session({170, 64}, two_rooms);
    hold(session, "none:60 left:40");
    EXPECT_EQ(actor_named(session, "imp").foot(), (Point{220, 64}));
}

TEST(Rooms, AScriptedBehaviourWaitsToo) {
    Scripted game(point("enemy", "imp", 280, 64, {{"behavior", "pace"}}),
                  "camera.mode = 'rooms'\ncamera.room = '160x240'");
    game.with("scripts/behaviors/pace.lua", "return function(self) self:walk_to(20, 64) end");
    Session session = game.open_session("");
    hold(session, "none:100");
    EXPECT_EQ(actor_named(session, "imp").foot().x, 280);
    hold(session, "down:40 right:100 none:500");
    EXPECT_EQ(actor_named(session, "imp").body().left, 160);
}

TEST(Rooms, AMapOrAGameCanOptOut) {
    for (const bool is_by_map : {false, true}) {
        Arena arena;
        if (is_by_map) arena.scene.raw(properties({{"separate_rooms", "false"}}));
        arena.add(point("enemy", "imp", 200, 64, {{"behavior", "chase"}, {"damage", "0"}}));
        Settings settings = two_rooms;
        if (!is_by_map) settings.push_back("camera.separate_rooms=false");
        Session session = arena.open_session({100, 64}, settings);
        hold(session, "none:200");
        EXPECT_LT(actor_named(session, "imp").foot().x, 120);
    }
}

/// Where a block is once the hero has pushed it from (104, 64) to (104, 80), left and come back.
Point block_after_a_visit_next_door(const std::string& objects) {
    Arena arena;
    arena.add(point("block", "block", 104, 64) + objects);
    Session session = arena.open_session({104, 48}, two_rooms);
    hold(session, "down:25 none:40 up:20");
    EXPECT_EQ(actor_named(session, "block").foot(), (Point{104, 80}));
    hold(session, "right:80 none:5 left:50");
    return actor_named(session, "block").foot();
}

TEST(Rooms, BlocksGoBackUnlessTheRoomIsSolved) {
    const std::string gate = point("gate", "gate", 40, 200);
    const auto plate = [](int x) { return point("plate", "", x, 80, {{"target", "gate"}}); };
    EXPECT_EQ(block_after_a_visit_next_door("").y, 64);
    EXPECT_EQ(block_after_a_visit_next_door(gate + plate(104)).y, 80);
    EXPECT_EQ(block_after_a_visit_next_door(gate + plate(104) + plate(40)).y, 64);
}

TEST(Rooms, ABlockThatFellIntoAHoleComesBack) {
    Arena arena;
    arena.terrain("hole", {6, 4, 7, 5}).add(point("block", "block", 104, 64));
    Session session = arena.open_session({104, 48}, two_rooms);
    hold(session, "down:25 none:40 up:20");
    EXPECT_ANY_THROW(actor_named(session, "block"));
    hold(session, "right:80 none:5");
    EXPECT_EQ(actor_named(session, "block").foot(), (Point{104, 64}));
}

}  // namespace
}  // namespace lintel::test
