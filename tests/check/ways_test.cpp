#include "support/checking.hpp"

namespace lintel::test {
namespace {

constexpr Verdict wins = Verdict::winnable;
constexpr Verdict may_win = Verdict::likely_winnable;
constexpr Verdict strands = Verdict::can_strand;
constexpr Verdict fails = Verdict::unwinnable;

TEST(CheckWays, AGapMustFitHisBoxToThePixel) {
    for (const int gap : {11, 12}) {
        Hall hall;
        hall.add(box("solid", {100, 0, 116, 21}) + box("solid", {100, 21 + gap, 116, 80}));
        EXPECT_EQ(hall.verdict(), gap == 12 ? wins : fails);
        EXPECT_EQ(hall.verdict("", {"rules.hero_box=10x11"}), wins);
    }
}

TEST(CheckWays, JumpsAgreeWithTheEngine) {
    for (const std::string ground : {"hole", "lava"}) {
        for (const std::string items : {"", "boots"}) {
            for (int width = 1; width <= 3; ++width) {
                Hall hall;
                hall.terrain(ground, {4, 0, 4 + width, 5});
                bool crosses = false;
                for (int run = 34; run <= 42; ++run) {
                    Game game = hall.open({24, 48}, {"hero.items=" + items});
                    crosses =
                        crosses || hold(game, fmt::format("right:{} right+jump:90", run)).x > 120;
                }
                EXPECT_EQ(hall.verdict(items), crosses ? wins : fails) << ground << items << width;
            }
        }
    }
}

TEST(CheckWays, DeepWaterTakesFins) {
    Hall hall;
    hall.terrain("water", {4, 0, 9, 5});
    EXPECT_EQ(hall.verdict("boots"), fails);
    EXPECT_EQ(hall.verdict("fins"), wins);
}

TEST(CheckWays, OneWayGroundGoesOneWay) {
    for (const std::string way : {"right", "left"}) {
        Hall hall;
        hall.terrain("one_way_" + way, {4, 0, 5, 5});
        EXPECT_EQ(hall.verdict(), way == "right" ? wins : fails);
    }
}

TEST(CheckWays, EachObstacleYieldsToItsOwnTools) {
    const std::map<std::string, std::set<std::string>> tools{
        {"pot", {"gloves", "bomb"}},
        {"bush", {"gloves", "bomb", "sword"}},
        {"rock", {"bomb"}},
        {"sign", {}},
        {"npc", {}},
        {"block", {"gloves", "bomb", "sword"}}};
    for (const auto& [type, good] : tools) {
        Hall hall;
        hall.wall(8, in_cell(type, {8, 2}));
        for (const std::string item : {"gloves", "bomb", "sword"}) {
            const Verdict at_best = item == "bomb" && type != "block" ? strands : wins;
            EXPECT_EQ(hall.verdict(item), good.contains(item) ? at_best : fails) << type << item;
        }
    }
}

TEST(CheckWays, ASwitchIsShotAcrossAChasmButNotThroughAGate) {
    Hall hall;
    hall.terrain("lava", {4, 0, 12, 2}).add(over_cells("solid", {4, 1, 14, 2}));
    hall.wall(14, in_cell("gate", {14, 2}, "bars"));
    hall.add(in_cell("switch", {13, 0}, "", {{"target", "bars"}}) +
             over_cells("solid", {8, 3, 14, 5}));
    EXPECT_EQ(hall.verdict("bow"), fails);
    EXPECT_EQ(hall.verdict("boomerang"), fails);
    EXPECT_EQ(hall.verdict("bow,arrow"), strands) << "he may miss";

    Hall behind;
    behind.wall(8, in_cell("gate", {8, 2}, "bars"));
    behind.add(in_cell("switch", {12, 2}, "", {{"target", "bars"}}));
    EXPECT_EQ(behind.verdict("bow,arrow,sword"), fails);
}

TEST(CheckWays, ASwordOrABlastReachesOverAHoleButNotThroughAWall) {
    for (const bool is_wall : {false, true}) {
        Hall hall;
        hall.wall(12, in_cell("gate", {12, 2}, "bars"))
            .add(in_cell("switch", {5, 0}, "", {{"target", "bars"}}));
        for (const Rect cells : {Rect{4, 0, 5, 2}, Rect{5, 1, 7, 2}, Rect{6, 0, 7, 1}})
            is_wall ? hall.add(over_cells("solid", cells)) : hall.terrain("lava", cells);
        EXPECT_EQ(hall.verdict(), fails);
        EXPECT_EQ(hall.verdict("sword"), is_wall ? fails : wins);
        EXPECT_EQ(hall.verdict("bomb"), is_wall ? fails : strands);
    }
}

TEST(CheckWays, AGateThatIsNotSolidIsNoBar) {
    Hall hall;
    EXPECT_EQ(hall.wall(8, in_cell("gate", {8, 2}, "", {{"solid", "false"}})).verdict(), wins);
}

TEST(CheckWays, SomeoneWhoGivesWayIsNoBar) {
    Hall hall;
    EXPECT_EQ(hall.wall(8, in_cell("npc", {8, 2}, "", {{"gives_way", "true"}})).verdict(), wins);
}

TEST(CheckWays, AHoleDropsHimToTheFloorBelow) {
    const auto with = [](bool has_hole, const std::string& more) {
        Arena arena({12, 5});
        arena.floor(1, {0, 0, 5, 5});
        if (has_hole) arena.terrain("hole", {3, 2, 4, 3}, 1);
        arena.add(in_cell("hero", {1, 2}, "", {{"z", "1"}}) +
                  in_cell("chest", {10, 2}, "", {{"goal", "true"}, {"key", "true"}}) + more);
        return check_with(arena.save()).verdict;
    };
    EXPECT_EQ(with(false, in_cell("key", {7, 0})), fails);
    EXPECT_EQ(with(true, in_cell("key", {7, 0})), wins);
    EXPECT_EQ(with(true, in_cell("key", {7, 0}) + in_cell("block", {8, 4})), wins);
    EXPECT_EQ(with(true, in_cell("key", {0, 0}, "", {{"z", "1"}})), strands);
}

TEST(CheckWays, ADoorThatFallsLeadsToTheSameSpotOfAnotherMap) {
    const auto with = [](const std::string& below) {
        Arena top({5, 5});
        top.terrain("hole", {3, 2, 4, 3});
        top.add(in_cell("hero", {1, 1}) +
                in_cell("door", {3, 2}, "pit", {{"to", "cellar.tmx"}, {"falls", "true"}}));
        Scene cellar({5, 5});
        cellar.objects(below + in_cell("", {4, 4}, "", {{"goal", "true"}}));
        top.scene.files().write("cellar.tmx", cellar.text());
        return check_with(top.save());
    };
    EXPECT_EQ(with("").verdict, wins);
    EXPECT_EQ(with(over_cells("solid", {0, 3, 5, 4})).verdict, fails);
    EXPECT_THAT(
        lines_of(with(in_cell("solid", {3, 2}))),
        testing::Contains(HasSubstr(
            "error: door 'pit' drops the hero at (56, 48) of 'cellar.tmx', inside a wall")));
}

TEST(CheckWays, APlateNeedsAWeightUnlessItIsByTheGate) {
    const auto with = [](Point plate, const std::string& more, const std::string& items = "") {
        Hall hall;
        hall.wall(8, in_cell("gate", {8, 2}, "bars"));
        hall.add(in_cell("plate", plate, "", {{"target", "bars"}}) + more);
        return hall.verdict(items);
    };
    EXPECT_EQ(with({4, 1}, ""), fails);
    EXPECT_EQ(with({7, 2}, ""), wins);
    EXPECT_EQ(with({4, 1}, "", "bomb"), strands);
    EXPECT_EQ(with({4, 1}, in_cell("pot", {4, 1})), wins);
    EXPECT_EQ(with({4, 1}, in_cell("block", {3, 3})), strands);
    EXPECT_EQ(with({4, 1}, in_cell("block", {3, 4})), fails) << "it cannot leave the south wall";
    EXPECT_EQ(with({4, 1}, in_cell("block", {12, 2})), fails) << "it is behind the gate";
    EXPECT_EQ(with({4, 1}, in_cell("npc", {3, 3}, "", {{"behavior", "wander"}})), may_win);
}

TEST(CheckWays, AScriptMayWalkAThingOntoAPlateOnlyIfItHasWeight) {
    const auto with = [](const std::string& flies) {
        Hall hall;
        hall.scene.raw(properties({{"declared", "true"}}));
        hall.scene.files().write("scripts/behaviors/roam.lua", "return function() end");
        hall.scene.files().write("lintel.toml", "[game]\nstart = 'map.tmx'\n");
        hall.wall(8, in_cell("gate", {8, 2}, "bars"));
        hall.add(in_cell("plate", {4, 1}, "", {{"target", "bars"}}) +
                 in_cell("npc", {3, 3}, "", {{"behavior", "roam"}, {"flies", flies}}));
        return check_with(std::filesystem::path(hall.save()).parent_path().generic_string())
            .verdict;
    };
    EXPECT_EQ(with("false"), may_win);
    EXPECT_EQ(with("true"), fails);
}

TEST(CheckWays, AGateJustAcrossABorderGoesByThePlatesOfItsOwnMap) {
    const auto with = [](int gate, int plate) {
        // Each plate is the first thing of its map.
        Arena west({5, 5});
        west.add(in_cell("plate", {4, 2}) + in_cell("hero", {1, 1})).save();
        Scene east({5, 5});
        east.objects(in_cell("plate", {plate, 2}, "", {{"target", "bars"}}) +
                     in_cell("gate", {gate, 2}, "bars") + over_cells("solid", {0, 0, 2, 2}) +
                     over_cells("solid", {0, 3, 2, 5}) +
                     in_cell("", {4, 4}, "", {{"goal", "true"}}));
        west.scene.files().write("east.tmx", east.text());
        return check_with(west.scene.files().write("all.world", R"({"maps": [
            {"fileName": "map.tmx", "x": 0, "y": 0}, {"fileName": "east.tmx", "x": 80, "y": 0}]})"))
            .verdict;
    };
    EXPECT_EQ(with(1, 0), wins);
    EXPECT_EQ(with(0, 1), fails) << "its plate is behind it";
}

TEST(CheckWays, APlatformBridgesOnceItIsPowered) {
    for (const int lever : {2, 17}) {
        Hall hall;
        hall.terrain("lava", {5, 0, 14, 5}).add(polyline("", "track", "0,0 128,0"));
        hall.add(in_cell("platform", {5, 2}, "raft", {{"path", "track"}}) +
                 in_cell("switch", {lever, 0}, "", {{"target", "raft"}}));
        EXPECT_EQ(hall.verdict("boots"), lever == 2 ? may_win : fails);
    }
}

TEST(CheckWays, AClearedRoomBringsForthAKey) {
    Hall hall;
    hall.wall(8, in_cell("lock", {8, 2}));
    hall.add(over_cells("room", {0, 0, 8, 5}, "", {{"target", "prize"}}) +
             in_cell("enemy", {5, 1}, "", {{"behavior", "wander"}}) +
             in_cell("chest", {3, 0}, "prize", {{"item", "key"}}));
    EXPECT_EQ(hall.verdict("sword"), wins);
    const std::string map = hall.save();
    EXPECT_THAT(
        lines_of(check_with(map)),
        testing::Contains(found_at(map, "\"chest\"", "warning: chest 'prize' never appears")));
}

TEST(CheckWays, OnlyACertainDropIsAKey) {
    for (const std::string drops : {"key", "key 50%"}) {
        Hall hall;
        hall.wall(8, in_cell("lock", {8, 2})).add(in_cell("enemy", {5, 1}, "", {{"drops", drops}}));
        EXPECT_EQ(hall.verdict("sword"), drops == "key" ? wins : Verdict::cannot_tell);
    }
}

TEST(CheckWays, ADoorInAPassageCannotBeWalkedPast) {
    for (const int arrival : {4, 12}) {
        Hall hall;
        hall.wall(8, in_cell("door", {8, 2}, "", {{"to", "#there"}, {"key", "true"}}));
        hall.add(in_cell("", {arrival, 0}, "there"));
        EXPECT_EQ(hall.verdict("key"), arrival == 12 ? wins : fails);
        EXPECT_EQ(hall.verdict(), fails);
    }
}

TEST(CheckWays, BordersAreCrossedWhereBothSidesAreOpen) {
    const auto with = [](const std::string& east_side, const std::string& items = "") {
        Arena west({5, 5});
        west.add(in_cell("hero", {1, 1}) + over_cells("solid", {4, 2, 5, 5})).save();
        Scene east({5, 5});
        east.objects(east_side + in_cell("", {4, 4}, "", {{"goal", "true"}}));
        west.scene.files().write("east.tmx", east.text());
        return check_with(west.scene.files().write("all.world", R"({"maps": [
            {"fileName": "map.tmx", "x": 0, "y": 0}, {"fileName": "east.tmx", "x": 80, "y": 0}]})"),
                          items)
            .verdict;
    };
    EXPECT_EQ(with(box("solid", {0, 0, 16, 20})), wins);
    EXPECT_EQ(with(box("solid", {0, 0, 16, 21})), fails);
    EXPECT_EQ(with(over_cells("rock", {0, 0, 1, 1}) + over_cells("rock", {0, 1, 1, 2})), fails);
}

TEST(CheckDeclarations, SayWhatAScriptGivesAndOpens) {
    const auto with = [](const std::string& bar, const Props& props,
                         const std::string& items = "") {
        Hall hall;
        hall.wall(8, in_cell(bar, {8, 2}, "bar"));
        hall.add(in_cell("npc", {3, 0}, "elder", props) + in_cell("", {12, 0}, "beyond"));
        return hall.verdict(items);
    };
    EXPECT_EQ(with("lock", {}), fails);
    EXPECT_EQ(with("lock", {{"gives", "key"}}), wins);
    EXPECT_EQ(with("lock", {{"gives", "key"}, {"needs_items", "coin:5"}}, "coin:4"), fails);
    EXPECT_EQ(with("lock", {{"gives", "key"}, {"needs_items", "coin:5"}}, "coin:5"), wins);
    for (const std::string bar : {"lock", "gate", "npc", "rock"})
        EXPECT_EQ(with(bar, {{"opens", "bar"}}), wins) << bar;
    EXPECT_EQ(with("gate", {{"sends_to", "#beyond"}}), wins);
}

TEST(CheckSpeed, ALargeMazeIsExplored) {
    constexpr int side = 256;
    Scene scene({side, side});
    const Gid wall = scene.plain_tile(red);
    std::vector<Cell> walls;
    // One passage, which winds to and fro over the whole map.
    for (int y = 1; y < side - 1; y += 2) {
        for (int x = 0; x < side - 1; ++x) walls.push_back({x + y / 2 % 2, y, wall});
    }
    scene.layer("Collision", walls);
    scene.objects(in_cell("hero", {0, 0}) + in_cell("", {0, side - 1}, "", {{"goal", "true"}}));
    EXPECT_EQ(check_with(scene.save()).verdict, wins);
}

}  // namespace
}  // namespace lintel::test
