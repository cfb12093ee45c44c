#include "support/checking.hpp"

namespace lintel::test {
namespace {

/// A key, a lock on the way to the goal, and a lock on a cupboard.
void add_two_locks(Hall& hall) {
    hall.wall(8, in_cell("lock", {8, 2}, "main"));
    hall.add(in_cell("key", {3, 2}, "first") + in_cell("lock", {0, 0}, "cupboard"));
}

TEST(CheckOrders, AWastedKeyIsAnErrorWithItsSteps) {
    Hall hall;
    add_two_locks(hall);
    const std::string map = hall.save();
    const check::Report report = check_with(map);
    EXPECT_EQ(report.verdict, Verdict::can_strand);
    EXPECT_THAT(
        lines_of(report),
        ElementsAre(found_at(map, "cupboard",
                             "error: the game cannot be won after these steps: (1) take key "
                             "'first' (2) open lock 'cupboard', which spends a 'key'; add a")));
    EXPECT_EQ(hall.verdict("key"), Verdict::winnable);
    EXPECT_EQ(hall.verdict("", {"items.key.spent=false"}), Verdict::winnable);
}

TEST(CheckOrders, WithNoGoalAWastedKeyIsAWarning) {
    Hall hall(Props{});
    add_two_locks(hall);
    const std::string map = hall.add(in_cell("chest", {15, 0})).save();
    EXPECT_THAT(
        lines_of(check_with(map)),
        ElementsAre(found_at(map, "cupboard", "warning: part of the game is out of reach")));
}

TEST(CheckOrders, ADropBeforeTheKeyStrandsHimUnlessHeCanFallBack) {
    Hall hall;
    hall.wall(5, in_cell("ledge", {5, 2}, "brink", {{"facing", "right"}}));
    hall.wall(15, in_cell("lock", {15, 2})).add(in_cell("key", {0, 0}));
    const std::string map = hall.save();
    EXPECT_THAT(
        lines_of(check_with(map)),
        ElementsAre(found_at(map, "brink",
                             "error: the game cannot be won after these steps: (1) hop down "
                             "ledge 'brink'; leave a way back")));
    hall.terrain("hole", {10, 0, 11, 1});
    EXPECT_EQ(hall.verdict(), Verdict::winnable);
    EXPECT_EQ(hall.verdict("", {"rules.respawn=ground"}), Verdict::can_strand);
}

TEST(CheckOrders, AHeroWithNoWeaponCannotPassATrap) {
    Hall hall;
    hall.wall(5, in_cell("gate", {5, 2}, "bars")).wall(12, in_cell("gate", {12, 2}, "bars"));
    hall.add(over_cells("room", {5, 0, 13, 5}, "den", {{"target", "bars"}, {"traps", "true"}}) +
             in_cell("enemy", {9, 0}));
    EXPECT_EQ(hall.verdict("sword"), Verdict::winnable);
    EXPECT_EQ(hall.verdict(), Verdict::unwinnable);
}

TEST(CheckOrders, ASearchThatPassesItsLimitCannotTell) {
    Hall hall;
    for (int x = 2; x < 18; ++x) hall.add(in_cell("lock", {x, 0}));
    const std::string map = hall.save();
    check::Options options{{"hero.items=key:8"}};
    options.limits.search_bytes = 100'000;
    const check::Report report = check::check_game(map, options);
    EXPECT_EQ(report.verdict, Verdict::cannot_tell);
    EXPECT_THAT(lines_of(report), ElementsAre(HasSubstr("map.tmx:1: warning: cannot tell")));

    options.limits = {.graph_pieces = 3};
    EXPECT_EQ(check::check_game(map, options).verdict, Verdict::cannot_tell);
}

TEST(CheckOrders, ALargeGameIsStillTriedWithEachThingLeftBehind) {
    Hall hall;
    hall.wall(5, in_cell("ledge", {5, 2}, "", {{"facing", "right"}}))
        .wall(17, in_cell("lock", {17, 2}));
    for (int x = 6; x < 16; ++x) {
        const Props colour{{"item", fmt::format("{}key", x)}, {"key", fmt::format("{}key", x)}};
        hall.add(in_cell("key", {x, 0}, "", colour) + in_cell("lock", {x, 4}, "", colour));
    }
    const std::string map = hall.add(in_cell("key", {0, 0})).save();
    check::Options options{{"hero.items=key"}};
    options.limits.search_bytes = 100'000;
    EXPECT_EQ(check::check_game(map, options).verdict, Verdict::likely_winnable);
    options.settings = {"hero.items="};
    EXPECT_EQ(check::check_game(map, options).verdict, Verdict::can_strand);
}

}  // namespace
}  // namespace lintel::test
