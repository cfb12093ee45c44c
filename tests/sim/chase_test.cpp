#include "support/arena.hpp"
#include "support/property.hpp"

namespace lintel::test {
namespace {

std::string chaser(Point at, Props props = {}) {
    props["behavior"] = "chase";
    return point("enemy", "hound", at.x, at.y, props);
}

bool is_caught(Game& game, int within) {
    return ticks_until(
               game, {}, [&] { return game.hero().health < 12; }, within) > 0;
}

TEST(Chase, GoesStraightAtHimInTheOpen) {
    Game game = Arena().add(chaser({180, 64})).open({80, 64});
    hold(game, "none:40");
    EXPECT_EQ(where(actor_named(game, "hound")), (Point{150, 64}));
}

TEST(Chase, KeepsToItsSight) {
    Game game = Arena().add(chaser({180, 64}, {{"sight", "60"}})).open({80, 64});
    EXPECT_FALSE(is_caught(game, 300));
    hold(game, "right:40");
    EXPECT_TRUE(is_caught(game, 100));
}

TEST(Chase, TakesStairsThatLieOnNoGridUpAndDown) {
    for (int left = 200; left < 208; ++left) {
        for (const char* solid : {"true", "false"}) {
            Arena arena;
            arena.floor(1, {2, 2, 18, 4}).add(box("stairs", {left, 64, left + 16, 83}));
            Game up = Arena()
                          .floor(1, {2, 2, 18, 4})
                          .add(box("stairs", {left, 64, left + 16, 83}) +
                               chaser({60, 56}, {{"solid", solid}}))
                          .open({60, 56, 1});
            EXPECT_TRUE(is_caught(up, 600)) << left;
            Game down = arena
                            .add(chaser(
                                {
                                    60,
                                    56,
                                },
                                {{"z", "1"}, {"solid", solid}}))
                            .open({60, 56, 0});
            EXPECT_TRUE(is_caught(down, 600)) << left;
        }
    }
}

TEST(Chase, ClimbsThreeFloors) {
    Arena arena;
    arena.floor(1, {0, 0, 20, 9}).floor(2, {0, 0, 20, 6}).floor(3, {0, 0, 20, 3});
    arena.add(box("stairs", {288, 144, 304, 160}) +
              box("stairs", {16, 96, 32, 112}, "", {{"z", "1"}}) +
              box("stairs", {288, 48, 304, 64}, "", {{"z", "2"}}) + chaser({20, 20}));
    Game game = arena.open({20, 20, 3});
    EXPECT_TRUE(is_caught(game, 2200));
}

TEST(Chase, HopsDownALedgeButGoesRoundToGetUp) {
    Arena arena;
    arena.floor(1, {0, 0, 20, 4})
        .add(box("solid", {0, 0, 320, 80}) + box("ledge", {96, 60, 128, 64}, "", {{"z", "1"}}) +
             chaser({20, 30}, {{"z", "1"}}));
    Game game = arena.open({20, 200});
    EXPECT_TRUE(is_caught(game, 500));

    Game from_below =
        Arena().add(box("ledge", {0, 96, 280, 112}) + chaser({40, 140})).open({40, 80});
    EXPECT_FALSE(is_caught(from_below, 400));
    EXPECT_TRUE(is_caught(from_below, 500));
}

TEST(Chase, GoesRoundHazardsOneWayTilesAndFurniture) {
    Game lava = Arena().terrain("lava", {0, 6, 17, 7}).add(chaser({40, 140})).open({40, 80});
    EXPECT_TRUE(is_caught(lava, 900));
    Game one_way =
        Arena().terrain("one_way_down", {0, 6, 17, 7}).add(chaser({40, 140})).open({40, 80});
    EXPECT_TRUE(is_caught(one_way, 900));
    Game gate = Arena().add(box("gate", {0, 96, 272, 112}) + chaser({40, 140})).open({40, 80});
    EXPECT_TRUE(is_caught(gate, 900));
}

TEST(Chase, WaitsAtAShutGateAndComesWhenItOpens) {
    Game game = Arena()
                    .add(box("gate", {0, 96, 320, 112}, "gate") + box("solid", {0, 140, 200, 156}) +
                         chaser({40, 200}) + point("switch", "", 40, 80, {{"target", "gate"}}))
                    .open({40, 64});
    EXPECT_FALSE(is_caught(game, 300));
    hold(game, "action:1");
    EXPECT_TRUE(is_caught(game, 900));
}

/// A maze whose corridors are one cell wide, which is exactly as wide as a chaser.
std::string maze(Random& random, int rooms) {
    std::string walls;
    const auto wall = [&](int x, int y) {
        walls += box("solid", Rect::at({x * 16, y * 16}, {16, 16}));
    };
    for (int y = 0; y < rooms; ++y) {
        for (int x = 0; x < rooms; ++x) {
            const bool opens_east = y == rooms - 1 || (x < rooms - 1 && random.percent(50));
            wall(2 * x + 1, 2 * y + 1);
            opens_east ? wall(2 * x, 2 * y + 1) : wall(2 * x + 1, 2 * y);
        }
    }
    return walls;
}

TEST(Chase, SolvesMazesFromAnyDistanceWhileTheHeroMoves) {
    for_each_seed(4, [](Random& random) {
        constexpr int rooms = 30;
        Arena arena({2 * rooms, 2 * rooms});
        Game game =
            arena.add(maze(random, rooms) + chaser({8, 2 * rooms * 16 - 18}, {{"speed", "4"}}))
                .open({8, 14});
        for (int spell = 0; spell < 150 && game.hero().health == 12; ++spell)
            hold(game, fmt::format("{}:20", name_of(all_facings[random.between(0, 3)])));
        EXPECT_LT(game.hero().health, 12);
    });
}

TEST(Chase, SolidChasersDoNotJamADoorwayForEver) {
    Arena arena;
    arena.add(box("solid", {0, 96, 144, 112}) + box("solid", {160, 96, 320, 112}));
    for (const int x : {40, 100, 204, 264})
        arena.add(chaser({x, 124}, {{"solid", "true"}, {"damage", "0"}}));
    Game game = arena.open({152, 20});
    hold(game, "none:1500");
    for (const ActorInfo& actor : game.actors()) EXPECT_LT(actor.y, 96);
}

TEST(Chase, TheSearchKeepsToItsBudgetHoweverManyChase) {
    Arena arena({100, 100});
    arena.add(box("solid", {0, 200, 1500, 216}));
    for (int index = 0; index < 200; ++index) arena.add(chaser({20 + index * 7, 1500}));
    Session session = arena.open_session({20, 20}, {"rules.chase_budget=50"});
    for (int tick = 0; tick < 200; ++tick) {
        const std::uint32_t before = session.world().paths.steps_taken;
        session.step({Key::right});
        ASSERT_LE(session.world().paths.steps_taken - before, 50);
    }
    EXPECT_GT(session.world().paths.steps_taken, 190 * 50);
}

}  // namespace
}  // namespace lintel::test
