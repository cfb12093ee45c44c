#include <set>

#include "support/check.hpp"
#include "support/session.hpp"

namespace lintel::test {
namespace {

std::string marcher(std::string_view name, Point at, const std::string& facing, bool solid = true) {
    return point("npc", name, at.x, at.y,
                 {{"behavior", "march"}, {"facing", facing}, {"solid", solid ? "1" : "0"}});
}

Game open_with(const std::string& things, const std::vector<std::string>& settings = {}) {
    return Scene().objects(point("hero", "", 200, 200) + things).open({.settings = settings});
}

TEST(Stand, IsTheDefaultAndNeverMoves) {
    Game game = open_with(point("npc", "guard", 40, 96));
    hold(game, "none:200");
    const ActorInfo guard = actor_named(game, "guard");
    EXPECT_EQ(where(guard), (Point{40, 96}));
    EXPECT_EQ(guard.facing, Facing::down);
    EXPECT_EQ(guard.health, 4);
}

TEST(Stand, CostsNothingPerTick) {
    const Session session = open_session(
        Scene().objects(point("npc", "", 40, 96) + marcher("", {80, 96}, "up")).save());
    EXPECT_THAT(
        std::vector(session.world().actors.awake().begin(), session.world().actors.awake().end()),
        ElementsAre(1));
}

TEST(March, GoesStraightAndSpendsATickToTurnClockwise) {
    Game game = open_with(marcher("guard", {40, 96}, "right") + box("wall", {58, 0, 64, 240}));
    const auto after = [&](const char* script) {
        hold(game, script);
        return std::pair(where(actor_named(game, "guard")), actor_named(game, "guard").facing);
    };
    EXPECT_EQ(after("none:10"), std::pair(Point{50, 96}, Facing::right));
    EXPECT_EQ(after("none:1"), std::pair(Point{50, 96}, Facing::down));
    EXPECT_EQ(after("none:1"), std::pair(Point{50, 97}, Facing::down));
    EXPECT_EQ(after("none:144"), std::pair(Point{50, 240}, Facing::left));
    EXPECT_EQ(after("none:43"), std::pair(Point{8, 240}, Facing::up));
    EXPECT_EQ(after("none:229"), std::pair(Point{8, 12}, Facing::right));
}

TEST(March, IsBlockedByTheHeroOnlyWhenSolid) {
    Game game = open_with(marcher("solid", {180, 200}, "right") +
                          marcher("ghost", {180, 200}, "right", false));
    hold(game, "none:10");
    EXPECT_EQ(where(actor_named(game, "solid")), (Point{187, 202}));
    EXPECT_EQ(where(actor_named(game, "ghost")), (Point{190, 200}));
}

TEST(March, TheOlderOfTwoTakesTheLastPixel) {
    Game game = open_with(marcher("old", {40, 50}, "right") + marcher("young", {57, 50}, "left"));
    hold(game, "none:1");
    EXPECT_EQ(where(actor_named(game, "old")), (Point{41, 50}));
    EXPECT_EQ(where(actor_named(game, "young")), (Point{57, 50}));
    EXPECT_EQ(actor_named(game, "young").facing, Facing::up);
}

std::vector<Point> wander_path(const std::string& others,
                               const std::vector<std::string>& settings = {}) {
    Game game = open_with(
        others + point("npc", "hen", 100, 100, {{"behavior", "wander"}, {"solid", "false"}}),
        settings);
    std::vector<Point> path;
    for (int tick = 0; tick < 2000; ++tick) {
        game.step({});
        path.push_back(where(actor_named(game, "hen")));
    }
    return path;
}

TEST(Wander, WalksEveryWayAndRests) {
    const std::vector<Point> path = wander_path("");
    std::set<std::pair<int, int>> steps;
    for (std::size_t tick = 1; tick < path.size(); ++tick)
        steps.emplace(path[tick].x - path[tick - 1].x, path[tick].y - path[tick - 1].y);
    EXPECT_EQ(steps, (std::set<std::pair<int, int>>{{-1, 0}, {0, -1}, {0, 0}, {0, 1}, {1, 0}}));
    const auto never_moves = [&](auto from) { return std::count(from, from + 32, *from) == 32; };
    int resting = 0;
    for (auto at = path.begin(); at + 32 < path.end(); ++at) resting += never_moves(at) ? 1 : 0;
    EXPECT_GT(resting, 100);
}

TEST(Wander, DependsOnTheSeedAndNotOnWhoElseIsThere) {
    EXPECT_EQ(wander_path(""), wander_path(point("npc", "", 30, 30, {{"behavior", "wander"}})));
    EXPECT_NE(wander_path(""), wander_path("", {"rules.seed=1"}));
}

TEST(Handles, StayTrueAsOthersComeAndGo) {
    Session session = open_session(Scene().objects(point("hero", "", 200, 200)).save());
    World& world = session.world();
    std::vector<ActorId> ids;
    ids.reserve(10);
    for (int index = 0; index < 10; ++index) {
        ids.push_back(spawn(world, {.position = FixedPoint::pixels({20 + index * 20, 50}),
                                    .behavior = Behavior::march}));
    }
    for (int index = 0; index < 9; ++index) despawn(world, ids[index]);
    despawn(world, ids[0]);
    const ActorId newest = spawn(world, {.position = FixedPoint::pixels({20, 50})});
    session.step({Key::left});

    EXPECT_FALSE(world.actors.find(ids[0]));
    EXPECT_EQ(world.actors[world.actors.find(ids[9]).value()].foot(), (Point{200, 51}));
    EXPECT_EQ(world.actors[world.actors.find(newest).value()].foot(), (Point{20, 50}));
    EXPECT_EQ(world.hero().foot(), (Point{199, 200}));
}

TEST(Behaviors, RunWhereverAnActorIsListed) {
    const std::string guard = point("npc", "guard", 40, 20, {{"behavior", "march"}});
    for (const std::string& objects :
         {guard + point("hero", "", 80, 64), point("hero", "", 80, 64) + guard}) {
        Game game = Scene().objects(objects).open();
        hold(game, "none:10");
        EXPECT_EQ(actor_named(game, "guard").y, 30);
    }
}

}  // namespace
}  // namespace lintel::test
