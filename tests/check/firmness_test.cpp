#include "support/checking.hpp"

namespace lintel::test {
namespace {

std::vector<std::string> assumptions_of(const check::Report& report) {
    check::Report as_findings;
    for (const Diagnostic& assumption : report.assumptions)
        as_findings.findings.push_back({assumption});
    return lines_of(as_findings);
}

/// As for a game that is too large to play.
check::Report survey_of(const std::string& map, const std::string& items = "") {
    return check::check_game(map, {{"hero.items=" + items}, {.play_steps = 0}});
}

TEST(CheckFirmness, EachRockTakesABomb) {
    Hall hall;
    hall.wall(6, in_cell("rock", {6, 2}, "near")).wall(13, in_cell("rock", {13, 2}, "far"));
    const std::string map = hall.save();
    const check::Report report = check_with(map, "bomb:1");
    EXPECT_EQ(report.verdict, Verdict::unwinnable);
    EXPECT_THAT(lines_of(report),
                ElementsAre(testing::AllOf(
                    found_at(map, "\"end\"", "error: the goal, object 'end', cannot be reached"),
                    HasSubstr("rock 'far'"))));
    const std::string waste = ": the game cannot be won after these steps: (1) use up every 'bomb'";
    EXPECT_THAT(lines_of(check_with(map, "bomb:2")), testing::Contains(HasSubstr("error" + waste)));
    EXPECT_THAT(lines_of(check_with(map, "bomb:40")), ElementsAre(HasSubstr("warning" + waste)));
}

TEST(CheckFirmness, ASwimmerCannotUseHisHands) {
    for (const char* type : {"lock", "bush", "enemy"}) {
        for (const int shore : {6, 8}) {
            Hall hall;
            hall.wall(8, "").terrain("deep_water", {4, 0, shore, 5});
            hall.add(over_cells("solid", {5, 0, 8, 2}) + over_cells("solid", {5, 3, 8, 5}) +
                     in_cell(type, {8, 2}, "", {{"solid", "true"}, {"health", "1"}}));
            const Verdict verdict = hall.verdict("fins,sword,key");
            EXPECT_EQ(verdict == Verdict::winnable, shore == 6) << type << shore << verdict;
        }
    }
}

TEST(CheckFirmness, WhatStandsBeneathTheTopOfStairsIsNotInTheWay) {
    for (const int z : {0, 1}) {
        Hall hall({{"goal", "true"}, {"z", "1"}});
        hall.floor(1, {9, 2, 20, 3})
            .add(over_cells("stairs", {8, 2, 9, 3}, "", {{"rises", "right"}}) +
                 in_cell("sign", {9, 2}, "", {{"z", std::to_string(z)}}));
        EXPECT_EQ(hall.verdict(), z == 0 ? Verdict::winnable : Verdict::unwinnable);
    }
}

TEST(CheckFirmness, AStrokeInMidJumpIsNotRuledOut) {
    Hall hall;
    hall.terrain("hole", {4, 0, 8, 2})
        .add(over_cells("solid", {4, 2, 9, 3}) + over_cells("solid", {8, 0, 9, 2}));
    hall.add(in_cell("switch", {7, 0}, "lever", {{"target", "gate"}}) +
             over_cells("solid", {12, 0, 13, 4}) + in_cell("gate", {12, 4}, "gate"));
    const check::Report report = check_with(hall.save(), "boots,sword");
    EXPECT_EQ(report.verdict, Verdict::cannot_tell);
    EXPECT_THAT(assumptions_of(report), testing::Contains(HasSubstr("switch 'lever'")));
}

TEST(CheckFirmness, AnEnemyThatCanBeKnockedOverAGapIsNotSurelyBeaten) {
    for (const char* health : {"2", "8"}) {
        Hall hall;
        hall.terrain("hole", {6, 0, 7, 1}).add(over_cells("solid", {6, 1, 12, 2}));
        hall.add(in_cell("enemy", {5, 0}, "", {{"health", health}, {"target", "gate"}}));
        hall.wall(12, in_cell("gate", {12, 2}, "gate"));
        EXPECT_EQ(hall.verdict("sword") == Verdict::winnable, health[0] == '2');
    }
}

TEST(CheckFirmness, OneWhoArrivesOnALockIsPutOnOneSideOfIt) {
    for (const int x : {130, 142}) {
        Hall hall;
        hall.wall(4, "").add(in_cell("solid", {4, 2}) + point("", "in", x, 46) +
                             in_cell("door", {2, 0}, "", {{"to", "#in"}}));
        hall.wall(8, in_cell("lock", {8, 2}));
        EXPECT_EQ(hall.verdict(), x == 130 ? Verdict::unwinnable : Verdict::winnable);
    }
}

TEST(CheckFirmness, AKeyThatCanBeUsedUpIsNamed) {
    Hall hall;
    hall.wall(8, in_cell("lock", {8, 2}, "lock", {{"key", "tonic"}}));
    EXPECT_THAT(assumptions_of(check_with(hall.save(), "tonic")),
                ElementsAre(HasSubstr("does not use up the item that opens lock 'lock'")));
}

TEST(CheckFirmness, BombsThatComeBackCannotBeUsedUp) {
    Hall hall;
    hall.wall(8, in_cell("rock", {8, 2}));
    hall.add(in_cell("bush", {3, 0}, "", {{"drops", "bomb"}}));
    EXPECT_EQ(hall.verdict("sword"), Verdict::can_strand);
    Scene shed({3, 3});
    shed.objects(in_cell("door", {0, 0}, "", {{"to", "map.tmx#back"}}) + in_cell("", {2, 2}, "in"));
    hall.scene.files().write("shed.tmx", shed.text());
    hall.add(in_cell("door", {0, 4}, "", {{"to", "shed.tmx#in"}}) + in_cell("", {2, 4}, "back"));
    EXPECT_EQ(hall.verdict("sword"), Verdict::winnable);
}

TEST(CheckFirmness, ABlockHoldsDownOnePlate) {
    Hall hall;
    hall.wall(6, in_cell("gate", {6, 2}, "bars"));
    for (const int y : {1, 3}) hall.add(in_cell("plate", {3, y}, "", {{"target", "bars"}}));
    hall.add(in_cell("block", {2, 1}));
    EXPECT_EQ(hall.verdict(), Verdict::unwinnable);
    hall.add(in_cell("block", {2, 3}));
    EXPECT_EQ(hall.verdict(), Verdict::can_strand);
}

TEST(CheckFirmness, ABlockPlugsAPassage) {
    const auto with_block_at = [](int x) {
        Hall hall(Props{});
        hall.add(over_cells("solid", {6, 0, 20, 2}) + over_cells("solid", {6, 3, 20, 5}) +
                 in_cell("chest", {18, 2}, "", {{"goal", "true"}}) +
                 in_cell("block", {x, 2}, "cork"));
        return check_with(hall.save());
    };
    EXPECT_EQ(with_block_at(6).verdict, Verdict::unwinnable);
    EXPECT_THAT(
        lines_of(with_block_at(5)),
        ElementsAre(HasSubstr(
            "error: the game cannot be won after these steps: (1) push block 'cork' right; ")));
}

TEST(CheckFirmness, LeavingARoomPutsItsBlockBack) {
    Hall hall;
    hall.wall(10, in_cell("gate", {10, 2}, "bars"));
    hall.add(in_cell("plate", {8, 1}, "", {{"target", "bars"}}) + in_cell("block", {7, 1}) +
             over_cells("room", {0, 0, 5, 5}) + over_cells("room", {5, 0, 20, 5}));
    EXPECT_EQ(hall.verdict(), Verdict::can_strand);
    EXPECT_EQ(hall.verdict("", {"camera.mode=rooms"}), Verdict::winnable);
}

TEST(CheckFirmness, AKeyBeyondTheLimitWaitsForHim) {
    Hall hall;
    hall.wall(6, in_cell("lock", {6, 2})).wall(12, in_cell("lock", {12, 2}));
    hall.add(in_cell("key", {3, 0}) + in_cell("chest", {4, 4}, "", {{"item", "key"}}));
    EXPECT_EQ(hall.verdict("", {"items.key.most=1"}), Verdict::winnable);
    hall.wall(9, in_cell("ledge", {9, 2}, "", {{"facing", "right"}}));
    EXPECT_EQ(hall.verdict("", {"items.key.most=1"}), Verdict::can_strand);
}

TEST(CheckFirmness, APotThatComesBackGivesItsKeyOnceUnlessItRestocks) {
    for (const std::string restocks : {"false", "true"}) {
        Hall hall;
        hall.wall(8, in_cell("lock", {8, 2})).wall(12, in_cell("lock", {12, 2}));
        Scene shed({3, 3});
        shed.objects(in_cell("door", {0, 0}, "", {{"to", "map.tmx#back"}}) +
                     in_cell("", {2, 2}, "in"));
        hall.scene.files().write("shed.tmx", shed.text());
        hall.add(in_cell("door", {0, 4}, "", {{"to", "shed.tmx#in"}}) +
                 in_cell("", {2, 4}, "back") +
                 in_cell("bush", {3, 0}, "", {{"drops", "key"}, {"restocks", restocks}}));
        EXPECT_EQ(hall.verdict("sword", {"items.key.most=3"}),
                  restocks == "true" ? Verdict::winnable : Verdict::unwinnable);
    }
}

TEST(CheckFirmness, AGateLetsHimBackUnlessItTraps) {
    for (const std::string traps : {"false", "true"}) {
        Hall hall(Props{});
        hall.wall(8, in_cell("gate", {8, 2}, "bars", {{"traps", traps}}));
        hall.add(in_cell("plate", {7, 2}, "", {{"target", "bars"}}) + in_cell("key", {12, 0}) +
                 in_cell("chest", {3, 0}, "", {{"key", "true"}, {"goal", "true"}}));
        const check::Report report = check_with(hall.save());
        EXPECT_EQ(report.verdict, traps == "true" ? Verdict::unwinnable : Verdict::winnable);
        EXPECT_EQ(report.findings.empty(), traps == "false");
    }
}

TEST(CheckFirmness, WhatLiesInHisPathCannotBeLeftBehind) {
    for (const std::string type : {"key", "bush"}) {
        for (const int y : {2, 0}) {
            Hall hall;
            hall.wall(5, in_cell("ledge", {5, 2}, "", {{"facing", "right"}}))
                .wall(15, in_cell("lock", {15, 2}));
            hall.wall(4, in_cell(type, {y == 2 ? 4 : 0, y}, "",
                                 type == "bush" ? Props{{"drops", "key"}} : Props{}));
            EXPECT_EQ(hall.verdict("sword"), y == 2 ? Verdict::winnable : Verdict::can_strand)
                << type;
            EXPECT_EQ(survey_of(hall.save(), "sword").verdict,
                      y == 2 ? Verdict::cannot_tell : Verdict::can_strand)
                << type;
        }
    }
}

TEST(CheckFirmness, HeCannotPassAGoalWithoutWinning) {
    for (const std::string type : {"", "door", "lock"}) {
        Hall hall(Props{});
        Props goal{{"goal", "true"}};
        if (type == "door") goal["to"] = "#end";
        hall.wall(5, in_cell(type, {5, 2}, "", goal))
            .wall(9, in_cell("ledge", {9, 2}, "", {{"facing", "right"}}));
        EXPECT_EQ(hall.verdict("key"), Verdict::winnable) << type;
    }
}

TEST(CheckFirmness, AGameTooLargeToPlayNamesWhatItLeansOnAndNoMore) {
    Hall hall;
    hall.wall(8, in_cell("rock", {8, 2}, "boulder"));
    const std::string map =
        hall.add(in_cell("rock", {3, 0}, "pebble") + in_cell("enemy", {12, 0})).save();
    const check::Report report = survey_of(map, "bomb");
    EXPECT_EQ(report.verdict, Verdict::likely_winnable);
    EXPECT_THAT(lines_of(report), IsEmpty());
    EXPECT_THAT(assumptions_of(report),
                ElementsAre(found_at(map, "boulder",
                                     "warning: assumes that the hero can hit rock 'boulder'")));
}

TEST(CheckFirmness, WhatAVerdictDoesNotLeanOnCostsNoFirmness) {
    Hall hall;
    hall.wall(8, in_cell("lock", {8, 2})).terrain("spikes", {5, 0, 6, 1});
    hall.add(in_cell("rock", {3, 0}) + in_cell("enemy", {12, 0}, "", {{"behavior", "wander"}}));
    EXPECT_EQ(survey_of(hall.save(), "bomb,key").verdict, Verdict::winnable);
    hall.add(in_cell("block", {4, 3}));
    EXPECT_EQ(survey_of(hall.save(), "bomb").verdict, Verdict::unwinnable);
    hall.add(in_cell("lock", {0, 0}));
    EXPECT_EQ(survey_of(hall.save(), "bomb,key").verdict, Verdict::can_strand);
}

TEST(CheckFirmness, AVerdictThatIsNotFirmIsNoError) {
    Hall hall;
    const std::string map = hall.terrain("lava", {8, 0, 9, 5}).add(in_cell("enemy", {7, 0})).save();
    const check::Report report = check_with(map);
    EXPECT_EQ(report.verdict, Verdict::cannot_tell);
    EXPECT_THAT(lines_of(report),
                ElementsAre(found_at(map, "\"end\"", "warning: cannot tell for sure")));
    EXPECT_THAT(assumptions_of(report),
                ElementsAre(HasSubstr("no blow knocks the hero over a gap")));
}

TEST(CheckFirmness, CannotTellNamesTheScriptsThatCouldHelp) {
    const auto with = [](const std::string& bar) {
        Hall hall(Props{});
        hall.add(in_cell("door", {0, 4}, "", {{"to", "keep.tmx#in"}}));
        Scene keep({5, 1});
        keep.objects(in_cell("", {0, 0}, "in") + in_cell(bar, {2, 0}) +
                     in_cell("", {4, 0}, "", {{"goal", "true"}}));
        hall.scene.files().write("keep.tmx", keep.text());
        for (const std::string script : {"map.lua", "keep.lua"})
            hall.scene.files().write(script, "");
        return lines_of(check_with(hall.save()));
    };
    EXPECT_THAT(with("gate"), ElementsAre(HasSubstr("the scripts of 'keep.tmx' give and open")));
    EXPECT_THAT(with("rock"),
                ElementsAre(HasSubstr("the scripts of 'keep.tmx' and 'map.tmx' give and open")))
        << "either may give a bomb";
}

}  // namespace
}  // namespace lintel::test
