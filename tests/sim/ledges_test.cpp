#include "support/arena.hpp"

namespace lintel::test {
namespace {

/// A plateau on floor 1 down to y = 64, a ledge along its edge, and a cliff's face down to y = 96.
Arena& build_cliff(Arena& arena, const Props& more = {}) {
    Props props{{"facing", "down"}, {"z", "1"}};
    props.insert(more.begin(), more.end());
    return arena.floor(1, {0, 0, 10, 4})
        .add(box("solid", {0, 0, 160, 96}) + box("ledge", {32, 60, 128, 64}, "", props));
}

TEST(Ledges, AreHoppedOneWayAndAreWallsFromTheOthers) {
    for (const Facing way : all_facings) {
        Arena arena;
        const Rect ledge{144, 112, 176, 144};
        arena.add(box("ledge", ledge, "", {{"facing", std::string(name_of(way))}}));
        for (const Facing going : all_facings) {
            const Point from = ledge.centre() + Point{0, 6} - step_toward(going) * 40;
            Game game = arena.open({from.x, from.y});
            const Rect body = Rect::standing_on(
                hold(game, fmt::format("{}:60 none:30", name_of(going))), {10, 12});
            if (going == way) {
                EXPECT_GE(gap_between(ledge, body, way), 0) << way;
            } else {
                EXPECT_EQ(gap_between(body, ledge, going), 0) << way << " going " << going;
            }
        }
    }
}

TEST(Ledges, ADiagonalDoesNotHop) {
    Game game = Arena().add(box("ledge", {0, 64, 320, 80})).open({80, 60});
    EXPECT_EQ(hold(game, "down+right:30"), (Point{110, 64}));
}

TEST(Ledges, AtAFloorsEdgeLeadOneFloorDownAndClearTheCliff) {
    Arena arena;
    Game game = build_cliff(arena).open({80, 60, 1});
    hold(game, "down:1 none:27");
    EXPECT_EQ(game.hero().z, 1);
    EXPECT_EQ(hold(game, "none:1"), (Point{80, 108}));
    EXPECT_EQ(game.hero().z, 0);
    EXPECT_EQ(hold(game, "up:30"), (Point{80, 108}));
}

TEST(Ledges, WithNoRoomToLandAreOnlyWalls) {
    Game game = Arena()
                    .add(box("ledge", {0, 64, 320, 80}) + box("solid", {0, 80, 320, 240}))
                    .open({80, 60});
    EXPECT_EQ(hold(game, "down:60"), (Point{80, 64}));
}

TEST(Ledges, NobodyLandsInABody) {
    Game game =
        Arena().add(box("ledge", {0, 64, 320, 80}) + point("npc", "", 80, 94)).open({80, 64});
    EXPECT_EQ(hold(game, "down:1 none:40"), (Point{80, 106}));
}

TEST(Ledges, AMarcherHopsToo) {
    Arena arena;
    Game game = build_cliff(arena, {{"to_z", "0"}})
                    .add(point("npc", "guard", 80, 50, {{"z", "1"}, {"behavior", "march"}}))
                    .open({300, 200});
    hold(game, "none:25");
    EXPECT_GT(actor_named(game, "guard").altitude, 10);
    hold(game, "none:30");
    EXPECT_EQ(actor_named(game, "guard").z, 0);
    EXPECT_GT(actor_named(game, "guard").y, 108);
}

TEST(Ledges, AnArrowSkimsOverAndHitsWhatIsBelow) {
    Arena arena;
    Game game = build_cliff(arena).add(point("enemy", "burr", 80, 160)).open({80, 30, 1});
    hold(game, "item:1 none:60");
    EXPECT_EQ(actor_named(game, "burr").health, 2);
}

TEST(Ledges, OneThatIsBadlyDrawnGetsAWarning) {
    Game game =
        Arena()
            .add(point("ledge", "", 8, 8) + box("ledge", {0, 64, 16, 80}, "", {{"to_z", "3"}}))
            .open({80, 60});
    EXPECT_THAT(warnings_of(game), AllOf(HasSubstr("this ledge has no size"),
                                         HasSubstr("leads to floor 3, which has no tiles")));
}

TEST(Floors, AnEnemyOnABridgeAndTheHeroBeneathNeitherBlockNorHurt) {
    Arena arena;
    arena.floor(1, {4, 2, 12, 4})
        .add(box("stairs", {64, 64, 80, 80}) +
             point("enemy", "troll", 128, 56, {{"z", "1"}, {"solid", "true"}}));
    Game game = arena.open({128, 100});
    hold(game, "up:44");
    EXPECT_THAT(drawn_names(game), ElementsAre("hero", "troll"));
    EXPECT_EQ(screenshot(game).at(128, 62), blue);
    hold(game, "attack:70 none:30 item:1 none:20 up:30");
    EXPECT_EQ(game.hero().y, 26);
    EXPECT_EQ(game.hero().health, 12);
    EXPECT_EQ(actor_named(game, "troll").health, 4);

    hold(game, "down:74 left:56 up:44 right:43");
    EXPECT_EQ(game.hero().z, 1);
    EXPECT_EQ(game.hero().health, 10);
}

TEST(Floors, AJumpFromTheFootOfStairsLandsUpstairsOrIsBlocked) {
    Arena arena;
    arena.floor(1, {2, 0, 8, 4})
        .add(box("solid", {32, 0, 128, 64}) + box("stairs", {64, 64, 80, 80}));
    for (const char* preset : {"rules.preset=classic", "rules.preset=oracle"}) {
        Game game = arena.open({72, 92}, {preset, "rules.speed=1.5"});
        EXPECT_EQ(hold(game, "up+jump:1 none:40"), (Point{72, 47}));
        EXPECT_EQ(game.hero().z, 1);
    }
    Game beside = arena.open({100, 92});
    EXPECT_EQ(hold(beside, "up+jump:1 none:40"), (Point{100, 76}));
    EXPECT_EQ(beside.hero().z, 0);
}

TEST(Floors, ArrowsAndPotsTakeStairs) {
    Arena arena;
    arena.floor(1, {2, 0, 8, 4})
        .add(box("stairs", {64, 64, 80, 80}) +
             point("enemy", "above", 72, 50, {{"z", "1"}, {"health", "9"}}) +
             point("enemy", "below", 72, 58) + point("pot", "", 72, 108));
    Game game = arena.open({72, 92});
    hold(game, "up:1 item:1 none:40 down:5 action:1 none:30 up:4 up+action:1 none:40");
    EXPECT_EQ(actor_named(game, "above").health, 9 - 2 - 3);
    EXPECT_EQ(actor_named(game, "below").health, 4);
}

TEST(Floors, NobodyAtTheTopOfStairsIsHurtFromBeneathTheDeck) {
    Arena arena;
    arena.floor(1, {2, 0, 8, 4})
        .add(box("stairs", {64, 64, 80, 80}) + point("enemy", "below", 72, 60));
    Game game = arena.open({72, 100});
    hold(game, "up:34 attack:1 none:20");
    EXPECT_EQ(game.hero().health, 12);
    EXPECT_EQ(actor_named(game, "below").health, 4);
}

TEST(Ledges, AHopNeverPassesASecondWallOrAGate) {
    const std::string ledge = box("ledge", {0, 64, 320, 80});
    for (const std::string& beyond : {point("npc", "", 80, 96) + box("solid", {0, 96, 320, 128}),
                                      box("gate", {0, 80, 320, 96})}) {
        Game game = Arena().add(ledge + beyond).open({80, 64});
        EXPECT_EQ(hold(game, "down:60"), (Point{80, 64}));
    }
}

TEST(Ledges, DropPastAFloorThatHasNoGroundBeneath) {
    Arena arena;
    arena.floor(2, {0, 0, 10, 4})
        .floor(1, {15, 0, 20, 4})
        .add(box("ledge", {32, 60, 128, 64}, "", {{"z", "2"}}));
    Game game = arena.open({80, 60, 2});
    hold(game, "down:40");
    EXPECT_EQ(game.hero().z, 0);
}

}  // namespace
}  // namespace lintel::test
