#include "support/arena.hpp"

namespace lintel::test {
namespace {

constexpr Rect everywhere{0, 0, 20, 15};

TEST(Terrain, NamesMatchInAnySpellingAndTheHighestLayerWins) {
    for (const char* name : {"grass", "Tall Grass", "TallGrass"}) {
        Game game = Arena().terrain(name, everywhere).open({80, 64});
        EXPECT_EQ(hold(game, "right:60").x, 125) << name;
    }
    Game game = Arena().terrain("lava", everywhere).terrain("ground", {0, 3, 20, 4}).open({80, 62});
    EXPECT_EQ(hold(game, "right:60").x, 140);
    EXPECT_EQ(game.hero().health, 12);
}

TEST(Terrain, AGameAddsItsOwnKindsAndChangesTheBuiltInOnes) {
    Game mud = Arena().terrain("mud", everywhere).open({80, 64}, {"terrain.mud.speed=0.25"});
    EXPECT_EQ(hold(mud, "right:60").x, 95);
    Game lawn = Arena().terrain("grass", everywhere).open({80, 64}, {"terrain.grass.speed=1"});
    EXPECT_EQ(hold(lawn, "right:60").x, 140);
}

TEST(Terrain, SlowsAndCarriesOtherActorsToo) {
    Arena arena;
    arena.terrain("grass", {0, 0, 20, 2}).terrain("conveyor_right", {0, 4, 4, 5});
    Game game =
        arena
            .add(point("npc", "walker", 20, 20, {{"behavior", "march"}, {"facing", "right"}}) +
                 point("npc", "idler", 20, 76))
            .open({300, 200});
    hold(game, "none:200");
    EXPECT_EQ(actor_named(game, "walker").x, 170);
    EXPECT_EQ(actor_named(game, "idler").x, 64);
}

TEST(Terrain, AConveyorAddsHalfAPixelAndWallsStillBlock) {
    Game game = Arena()
                    .terrain("conveyor_right", everywhere)
                    .add(box("solid", {200, 0, 216, 240}))
                    .open({80, 64});
    EXPECT_EQ(hold(game, "none:20").x, 90);
    EXPECT_EQ(hold(game, "left:20").x, 80);
    EXPECT_EQ(hold(game, "right:200").x, 195);
}

TEST(Terrain, ADirectionComesFromFacingAndTurnsWithTheTile) {
    const auto drift_on = [](Gid flips, const Props& props) {
        Arena arena;
        arena.scene.filled_layer("Belt", arena.scene.plain_tile(red, properties(props)) | flips);
        Game game = arena.open({80, 64});
        return std::pair(hold(game, "none:20") - Point{80, 64}, warnings_of(game));
    };
    const Props belt{{"terrain", "conveyor"}, {"facing", "right"}};
    EXPECT_EQ(drift_on(0, belt).first, (Point{10, 0}));
    EXPECT_EQ(drift_on(0x80000000, belt).first, (Point{-10, 0}));
    EXPECT_EQ(drift_on(0xa0000000, belt).first, (Point{0, 10}));
    EXPECT_THAT(drift_on(0, {{"terrain", "conveyor"}}).second, HasSubstr("has no direction"));
}

TEST(Terrain, AOneWayTileRefusesAStepAgainstItAndTheMoverStaysPut) {
    Arena arena;
    arena.terrain("one_way_down", {5, 4, 6, 5});
    Game game = arena.open({60, 78});
    EXPECT_EQ(hold(game, "right:28"), (Point{88, 78}));
    EXPECT_EQ(hold(game, "up:20"), (Point{88, 78}));
    EXPECT_EQ(hold(game, "down:20 up:30"), (Point{88, 92}));
    EXPECT_EQ(hold(game, "up+jump:40"), (Point{88, 92}));

    Game brushing = arena.open({77, 100});
    EXPECT_EQ(hold(brushing, "up:30"), (Point{77, 92}));
    Game from_above = arena.open({88, 50});
    EXPECT_EQ(hold(from_above, "down:50"), (Point{88, 100}));
}

TEST(Terrain, OnIceHeGainsAndLosesAnEighthOfAPixelEverySixTicks) {
    Game game = Arena().terrain("ice", everywhere).open({20, 64});
    EXPECT_EQ(hold(game, "right:47").x, 20 + 6 * (1 + 2 + 3 + 4 + 5 + 6 + 7) / 8);
    EXPECT_EQ(hold(game, "right:6").x, 47);
    EXPECT_EQ(hold(game, "none:100").x, 47 + 21);
}

TEST(Terrain, AWallStopsASlideDead) {
    Game game =
        Arena().terrain("ice", {5, 0, 20, 15}).add(box("solid", {120, 0, 136, 240})).open({70, 64});
    EXPECT_EQ(hold(game, "right:60").x, 115);
    EXPECT_LT(hold(game, "left:20").x, 115);
}

TEST(Terrain, AHolePullsHimInAndPutsHimBackAtTheStart) {
    Game game = Arena().terrain("hole", {6, 4, 7, 5}).open({80, 80});
    EXPECT_EQ(hold(game, "right:16").x, 96);
    // He is pulled a pixel on ticks 1, 5, 9..., and falls within one of the middle.
    EXPECT_EQ(hold(game, "none:25").x, 103);
    EXPECT_EQ(ticks_until(game, {}, [&] { return game.hero().x == 80; }), 36 + 2 + 1);
    EXPECT_EQ(game.hero().health, 10);
    EXPECT_EQ(ticks_until(game, {Key::left}, [&] { return game.hero().x < 80; }), 16);
}

TEST(Terrain, AHoleCanBeLeftEarlyOrJumpedButNotWalkedOver) {
    Arena arena;
    arena.terrain("hole", {6, 0, 7, 15});
    const auto health_after = [&](std::string_view keys) {
        Game game = arena.open({80, 80});
        hold(game, keys);
        return game.hero().health;
    };
    EXPECT_EQ(health_after("right:18 left:10 none:100"), 12);
    EXPECT_EQ(health_after("right:10 right+jump:1 right:100"), 12);
    EXPECT_EQ(health_after("right:100"), 10);
    EXPECT_EQ(health_after("right:18 right+jump:100"), 10);
}

TEST(Terrain, AFallCanReturnHimToTheLastFirmGroundInstead) {
    Game game = Arena().terrain("lava", {10, 0, 12, 15}).open({20, 80}, {"rules.respawn=ground"});
    EXPECT_EQ(hold(game, "right:140 none:30"), (Point{155, 80}));
    EXPECT_EQ(game.hero().health, 10);
}

TEST(Terrain, HeSwimsAtHalfSpeedWithFinsAndDrownsWithout) {
    Arena arena;
    arena.terrain("deep_water", {6, 0, 12, 15});
    Game game = arena.open({80, 80});
    EXPECT_EQ(hold(game, "right:56").x, 96 + 20);
    EXPECT_GT(hold(game, "right+attack:25").x, 116 + 17);
    EXPECT_GT(hold(game, "right:200").x, 220);
    EXPECT_EQ(game.hero().health, 12);

    Game finless = arena.open({80, 80}, {"hero.items=sword"});
    hold(finless, "right:16");
    EXPECT_EQ(ticks_until(finless, {}, [&] { return finless.hero().x == 80; }), 22 + 2 + 1);
    EXPECT_EQ(finless.hero().health, 10);
}

TEST(Terrain, ADiveAvoidsEnemiesFor120Ticks) {
    Arena arena;
    arena.terrain("water", everywhere)
        .add(point("enemy", "", 140, 80, {{"behavior", "chase"}, {"flies", "true"}}));
    Game game = arena.open({80, 80});
    hold(game, "none:20 action:1");
    EXPECT_EQ(ticks_until(game, {}, [&] { return game.hero().health < 12; }), 120);
}

TEST(Terrain, SpikesHurtAndKnockHimBackTheWayHeCame) {
    Game game = Arena().terrain("spikes", {6, 0, 7, 15}).open({80, 80});
    hold(game, "right:16");
    EXPECT_EQ(game.hero().health, 10);
    EXPECT_EQ(hold(game, "none:20").x, 96 - 13);
}

TEST(Terrain, WalkersKeepOffHazardsUnlessTheyFlyAndAreLostIfKnockedIn) {
    Arena arena;
    const auto marcher = [](const char* name, int y, const char* flies) {
        return point("enemy", name, 60, y,
                     {{"behavior", "march"}, {"facing", "right"}, {"flies", flies}});
    };
    arena.terrain("hole", {6, 0, 9, 15})
        .add(marcher("walker", 20, "false") + marcher("bat", 50, "true") +
             point("enemy", "idler", 86, 200, {{"health", "99"}}));
    Game game = arena.open({66, 200});
    hold(game, "right+attack:1 none:28");
    EXPECT_EQ(actor_named(game, "walker").x, 88);
    EXPECT_EQ(actor_named(game, "walker").facing, Facing::down);
    EXPECT_FALSE(has_actor(game, "idler"));
    hold(game, "none:41");
    EXPECT_EQ(actor_named(game, "bat").x, 130);
}

TEST(Terrain, TheSwordCutsGrassOnItsSeventhTickAndTheTileChanges) {
    Arena arena;
    const Gid grass = arena.scene.sheet(
        paint({32, 16}, [](int x, int) { return x < 16 ? green : yellow; }), {16, 16},
        R"(<tile id="0">)" +
            properties({{"terrain", "grass"}, {"cut_tile", "1"}, {"drops", "coin:5"}}) + "</tile>");
    arena.scene.layer("Grass", cells_of({6, 4, 8, 5}, grass));
    Game game = arena.open({88, 80});
    hold(game, "right+attack:1 none:5");
    EXPECT_FALSE(has_actor(game, "coin"));
    hold(game, "none:60");
    const Image frame = screenshot(game);
    EXPECT_EQ(frame.at(111, 64), yellow);
    EXPECT_EQ(frame.at(112, 64), green);
    EXPECT_EQ(hold(game, "right:24").x, 112);

    Session session = arena.open_session({88, 80});
    hold(session, "right+attack:1 none:20 right:20");
    EXPECT_EQ(count_of(session, "coin"), 5);
}

TEST(Terrain, AStartOverAHazardCostsOneFallAndNoMore) {
    Game game = Arena().terrain("lava", {4, 0, 8, 15}).open({80, 64});
    EXPECT_EQ(hold(game, "none:300"), (Point{59, 64}));
    EXPECT_EQ(game.hero().health, 10);
}

TEST(Terrain, AnAutomaticStartIsOffHazards) {
    Arena arena;
    Game game = open_game(arena.terrain("lava", {2, 2, 18, 13}).save());
    hold(game, "none:60");
    EXPECT_EQ(game.hero().health, 12);
}

TEST(Terrain, AnEnemyPlacedInWaterSurvivesAHit) {
    Game game =
        Arena().terrain("water", {0, 5, 20, 15}).add(point("enemy", "fish", 80, 96)).open({80, 70});
    hold(game, "attack:1 none:30");
    EXPECT_EQ(actor_named(game, "fish").health, 2);
}

}  // namespace
}  // namespace lintel::test
