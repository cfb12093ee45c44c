#include <set>
#include "sim/collision/collision.hpp"
#include "support/check.hpp"
#include "support/property.hpp"
#include "support/random_scene.hpp"
#include "support/session.hpp"

namespace lintel::test {
namespace {

std::vector<Cell> cells_of(Rect area, Gid gid) {
    std::vector<Cell> cells;
    for (int y = area.top; y < area.bottom; ++y) {
        for (int x = area.left; x < area.right; ++x) cells.push_back({x, y, gid});
    }
    return cells;
}

/// A deck over (32, 32) to (160, 64), with open ground beneath, and stairs up to it from the south.
class StairsUp : public testing::Test {
protected:
    StairsUp() {
        scene.layer("Deck", cells_of({2, 2, 10, 4}, scene.plain_tile(red)), {{"z", "1"}});
        scene.objects(box("stairs", {64, 64, 96, 80}));
    }

    Game start_at(Spot spot) const {
        return scene.open_whole({.spawn = spot, .settings = {"maps.walls=[]"}});
    }

    Scene scene;
};

TEST_F(StairsUp, ZChangesOnceTheBoxHasLeftByAnEnd) {
    Game game = start_at({80, 100});
    EXPECT_EQ(hold(game, "up:35"), (Point{80, 65}));
    EXPECT_EQ(game.hero().z, 0);
    hold(game, "up:1");
    EXPECT_EQ(game.hero().z, 1);
    EXPECT_EQ(hold(game, "up:99"), (Point{80, 44}));

    EXPECT_EQ(hold(game, "down:47"), (Point{80, 91}));
    EXPECT_EQ(game.hero().z, 1);
    hold(game, "down:1");
    EXPECT_EQ(game.hero().z, 0);
}

TEST_F(StairsUp, TurningBackKeepsTheFloor) {
    Game game = start_at({80, 100});
    EXPECT_EQ(hold(game, "up:35 down:35"), (Point{80, 100}));
    EXPECT_EQ(game.hero().z, 0);
}

TEST_F(StairsUp, TheSidesAreWallsFromWithinAndWithout) {
    Game game = start_at({80, 78});
    EXPECT_EQ(warnings_of(game), "");
    EXPECT_EQ(hold(game, "left:99").x, 69);
    EXPECT_EQ(hold(game, "right:99").x, 91);
    game = start_at({20, 78});
    EXPECT_EQ(hold(game, "right:99").x, 59);
}

TEST_F(StairsUp, TheTopEndIsAWallFromBeneathTheDeck) {
    Game game = start_at({80, 40});
    EXPECT_EQ(hold(game, "down:99"), (Point{80, 64}));
    EXPECT_EQ(game.hero().z, 0);
}

TEST_F(StairsUp, TheHeroIsEasedOntoThem) {
    Game game = start_at({65, 92});
    EXPECT_EQ(hold(game, "up:32"), (Point{69, 64}));
}

TEST_F(StairsUp, WhatIsPastAnEndMeetsThatEndsWallsAndBodies) {
    scene.objects(box("solid", {0, 50, 320, 80}) +
                  box("solid", {64, 50, 80, 60}, "", {{"z", "1"}}) +
                  point("npc", "", 92, 58, {{"z", "1"}}));
    Game game = start_at({70, 100});
    EXPECT_EQ(hold(game, "up:99"), (Point{70, 72}));
    EXPECT_EQ(hold(game, "right:20 up:99"), (Point{90, 70}));
    EXPECT_EQ(game.hero().z, 0);
}

TEST_F(StairsUp, ActorsFromBothFloorsMeetOnThem) {
    scene.objects(point("npc", "guard", 80, 74, {{"z", "1"}}));
    Game game = start_at({80, 100});
    EXPECT_EQ(hold(game, "up:99"), (Point{80, 86}));
}

TEST_F(StairsUp, AnEnemyOnTheDeckPassesOverTheHeroAndComesDown) {
    scene.files().write("enemy.png", Image({8, 8}, blue));
    scene.objects(
        point("enemy", "bat", 80, 46,
              {{"z", "1"}, {"solid", "true"}, {"behavior", "march"}, {"sprite", "enemy.png"}}));
    Game game = start_at({80, 60});
    hold(game, "none:10");
    EXPECT_EQ(screenshot(game).cropped({72, 44, 88, 60}), paint({16, 16}, [](int x, int y) {
                  return Rect{4, 4, 12, 12}.contains(Point{x, y}) ? blue : red;
              }));
    hold(game, "none:40");
    EXPECT_EQ(where(actor_named(game, "bat")), (Point{80, 96}));
    EXPECT_EQ(actor_named(game, "bat").z, 0);
}

TEST_F(StairsUp, WhoeverIsOnThemIsDrawnOverTheUpperFloor) {
    scene.files().write("me.png", Image({16, 16}, blue));
    Game game = scene.open_whole({.spawn = Spot{80, 70}, .settings = {"hero.sprite=me.png"}});
    EXPECT_EQ(screenshot(game).at(80, 55), blue);
}

TEST(Stairs, RiseAnyWayAndJoinEndToEndAtAnySpeed) {
    for (const char* speed : {"1", "7", "200"}) {
        Scene scene;
        scene.layer("", cells_of({8, 2, 10, 4}, scene.plain_tile(red)), {{"z", "3"}})
            .layer("", {{0, 14, 1}}, {{"z", "1"}});
        scene.objects(box("stairs", {100, 32, 104, 64}, "", {{"rises", "right"}}) +
                      box("stairs", {104, 32, 128, 64}, "",
                          {{"rises", "right"}, {"z", "1"}, {"top_z", "3"}}));
        Game game =
            scene.open({.spawn = Spot{40, 60}, .settings = {fmt::format("rules.speed={}", speed)}});
        EXPECT_EQ(hold(game, "right:200").x, 155) << speed;
        EXPECT_EQ(game.hero().z, 3) << speed;
        EXPECT_EQ(hold(game, "left:200").x, 5) << speed;
        EXPECT_EQ(game.hero().z, 0) << speed;
    }
}

TEST(Stairs, ThatLeadNowhereAreNamed) {
    Scene scene;
    scene.objects(box("stairs", {64, 64, 96, 80}) +
                  box("stairs", {0, 0, 16, 16}, "", {{"top_z", "0"}}) + point("stairs", "", 9, 9));
    Game game = scene.open({.spawn = Spot{80, 100}});
    EXPECT_THAT(warnings_of(game),
                AllOf(HasSubstr("lead to floor 1, which has no tiles"),
                      HasSubstr("make 'top_z' the higher"), HasSubstr("have no size")));
    EXPECT_EQ(hold(game, "up:99").y, 76);
}

void expect_sound(const World& world) {
    for (const Actor& actor : world.actors) {
        ASSERT_TRUE(is_clear_of_walls(world.map(), actor.body(), actor.z))
            << actor.foot() << " on " << actor.z;
        for (const Actor& other : world.actors) {
            const Rect shared = actor.body().clipped(other.body());
            if (other.id == actor.id || shared.empty()) continue;
            ASSERT_NE(footing_at(world.map(), actor.body(), actor.z, shared.corner()),
                      footing_at(world.map(), other.body(), other.z, shared.corner()));
        }
    }
}

TEST(Stairs, NobodyEndsUpInAWallOffAFloorOrInSomeoneElse) {
    std::set<int> floors_reached;
    for_each_seed(12, [&](Random& random) {
        Scene scene({9, 9});
        const Gid tile = scene.plain_tile(red);
        scene.layer("", cells_of({2, 2, 7, 7}, tile), {{"z", "1"}})
            .layer("", cells_of({3, 2, 6, 4}, tile), {{"z", "2"}});
        std::string objects = box("stairs", {48, 112, 96, 128}) +
                              box("stairs", {16, 48, 32, 96}, "", {{"rises", "right"}}) +
                              box("stairs", {112, 48, 120, 96}, "", {{"rises", "left"}}) +
                              box("stairs", {56, 64, 88, 80}, "", {{"z", "1"}});
        for (int count = 0; count < 6; ++count) {
            objects += point("npc", "", 12 + count * 22, 142,
                             {{"facing", "up"},
                              {"gives_way", "false"},
                              {"behavior", random.percent(50) ? "march" : "wander"}});
        }
        Session session = open_session(
            scene.objects(objects).save(),
            {.spawn = Spot{72, 104, 1},
             .settings = {fmt::format("rules.speed={}", random.between(2, 20) / 2.0)}});
        RandomPlayer player(random);
        for (int tick = 0; tick < 1500; ++tick) {
            session.step(player.next());
            ASSERT_NO_FATAL_FAILURE(expect_sound(session.world()));
            floors_reached.insert(session.world().hero().z);
        }
    });
    EXPECT_THAT(floors_reached, ElementsAre(0, 1, 2));
}

}  // namespace
}  // namespace lintel::test
