#include "support/check.hpp"

namespace lintel::test {
namespace {

Game open_field(const std::vector<std::string>& settings = {}) {
    return Scene().objects(point("hero", "", 80, 64)).open({.settings = settings});
}

TEST(Walking, StartsFacingDownAndAtRest) {
    Game game = open_field();
    EXPECT_EQ(game.hero().facing, Facing::down);
    EXPECT_EQ(game.hero().health, 12);
    EXPECT_EQ(hold(game, "none:10"), (Point{80, 64}));
}

TEST(Walking, GoesOnePixelATickInAllEightDirections) {
    const std::map<std::string, Point> steps{{"left", {-1, 0}},      {"right", {1, 0}},
                                             {"up", {0, -1}},        {"down", {0, 1}},
                                             {"left+up", {-1, -1}},  {"right+up", {1, -1}},
                                             {"left+down", {-1, 1}}, {"right+down", {1, 1}}};
    for (const auto& [keys, step] : steps) {
        Game game = open_field();
        EXPECT_EQ(hold(game, keys + ":1"), (Point{80, 64} + step)) << keys;
        EXPECT_EQ(hold(game, keys + ":29 none:5"), (Point{80, 64} + step * 30)) << keys;
    }
}

TEST(Walking, LeftBeatsRightAndUpBeatsDown) {
    Game game = open_field();
    EXPECT_EQ(hold(game, "left+right:10"), (Point{70, 64}));
    EXPECT_EQ(game.hero().facing, Facing::left);
    EXPECT_EQ(hold(game, "up+down:10"), (Point{70, 54}));
    EXPECT_EQ(game.hero().facing, Facing::up);
    EXPECT_EQ(hold(game, "left+right+up+down:5"), (Point{65, 49}));
}

TEST(Walking, OtherKeysDoNotMove) {
    Game game = open_field();
    EXPECT_EQ(hold(game, "attack+action+item+pause:10"), (Point{80, 64}));
}

TEST(Facing, FollowsTheEarliestKeyThatCounts) {
    const std::map<std::string, Facing> scripts{
        {"right:3 right+up:3", Facing::right},
        {"up:3 right+up:3", Facing::up},
        {"right+up:3", Facing::right},  // On one tick: horizontal.
        {"left+down:3", Facing::left},
        {"right:3 right+up:3 up:1", Facing::up},
        {"right:3 right+up:3 up:1 right+up:3", Facing::up},
        {"right:3 right+up:3 none:9", Facing::right},
        {"up:3 none:1 right+up:1", Facing::right},
        {"right:3 left+right:1", Facing::left},
        {"up:3 right+up:3 left+down:1", Facing::left},
        // Right stops counting, and left came after up.
        {"right:3 right+up:3 left+right+up:1", Facing::up},
        // Right is newly pressed when left is released.
        {"left+right:3 left+right+up:3 right+up:1", Facing::up},
        {"up+down:3 up+down+left:3 down+left:1", Facing::left},
    };
    for (const auto& [script, facing] : scripts) {
        Game game = open_field();
        hold(game, script);
        EXPECT_EQ(game.hero().facing, facing) << script;
    }
}

TEST(Facing, TurnsEvenWhenBlocked) {
    Game game = Scene().objects(point("hero", "", 5, 12)).open();
    EXPECT_EQ(hold(game, "left:1"), (Point{5, 12}));
    EXPECT_EQ(game.hero().facing, Facing::left);
    EXPECT_EQ(hold(game, "up:2 up+right:4"), (Point{9, 12}));
    EXPECT_EQ(game.hero().facing, Facing::up);
}

TEST(Facing, StartsAsTheMapSays) {
    Game game = Scene().objects(point("hero", "", 80, 64, {{"Facing", "LEFT"}})).open();
    hold(game, "none:3");
    EXPECT_EQ(game.hero().facing, Facing::left);
}

TEST(Rules, FractionalSpeedsAddUpExactly) {
    Game game = open_field({"rules.speed=0.75"});
    EXPECT_EQ(hold(game, "right:60"), (Point{125, 64}));
    EXPECT_EQ(hold(game, "right:1 none:5 right:3"), (Point{128, 64}));
}

TEST(Rules, BothAxesOfASlowDiagonalStepOnTheSameTicks) {
    for (const char* keys : {"right+down:1", "right+up:1", "left+down:1", "left+up:1"}) {
        Game game = open_field({"rules.speed=0.6"});
        Point last = hold(game, "right:3 down:1");
        for (int tick = 0; tick < 40; ++tick) {
            const Point now = hold(game, keys);
            EXPECT_EQ(std::abs(now.x - last.x), std::abs(now.y - last.y)) << keys << " at " << tick;
            last = now;
        }
    }
}

TEST(Rules, EvenDiagonalsGo181Over256PerAxis) {
    Game game = open_field({"rules.diagonal=even"});
    EXPECT_EQ(hold(game, "right+down:60"), (Point{122, 106}));
}

TEST(Rules, OppositeKeysCanCancelEverything) {
    Game game = open_field({"rules.opposite_keys=cancel"});
    EXPECT_EQ(hold(game, "left+right+up:9 up+down:9"), (Point{80, 64}));
}

TEST(Rules, FacingCanIgnoreKeyOrder) {
    const std::map<std::string, Facing> scripts{{"right+up:1", Facing::up},
                                                {"right+down:1", Facing::down},
                                                {"up:1 right+down:1", Facing::right},
                                                {"up:1 left+down:1", Facing::down},
                                                {"left+up:1", Facing::left}};
    for (const auto& [script, facing] : scripts) {
        Game game = open_field({"rules.facing=keep"});
        hold(game, script);
        EXPECT_EQ(game.hero().facing, facing) << script;
    }
}

TEST(Camera, CentresTheHeroAndStopsAtTheEdges) {
    Game game = Scene({40, 30}).objects(point("hero", "", 300, 200)).open();
    EXPECT_EQ(game.camera(), (Point{140, 110}));
    hold(game, "right+down:7");
    EXPECT_EQ(game.camera(), (Point{147, 117}));
    hold(game, "right+down:400");
    EXPECT_EQ(game.camera(), (Point{320, 300}));
    hold(game, "left+up:700");
    EXPECT_EQ(game.camera(), (Point{0, 0}));
}

TEST(Camera, PutsASmallMapInTheMiddle) {
    EXPECT_EQ(Scene({10, 5}).open().camera(), (Point{-80, -50}));
}

}  // namespace
}  // namespace lintel::test
