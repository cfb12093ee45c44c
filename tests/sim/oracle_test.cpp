#include "support/arena.hpp"
#include "support/session.hpp"

namespace lintel::test {
namespace {

// The handheld's positions are the middle of the sprite, 8 px above the foot point.
Game at_centre(Arena& arena, Point centre, Settings settings = {}) {
    settings.emplace_back("rules.preset=oracle");
    return arena.open({centre.x, centre.y + 8}, settings);
}

Point centre(const Game& game) {
    return where(game.hero()) - Point{0, 8};
}

Point centre_after(Arena& arena, Point from, std::string_view keys, const Settings& settings = {}) {
    Game game = at_centre(arena, from, settings);
    hold(game, keys);
    return centre(game);
}

constexpr Rect solid_tile{32, 32, 48, 48};

TEST(Oracle, WalksRightOnGroundGrassAndStairs) {
    EXPECT_EQ(centre_after(Arena().add(""), {80, 64}, "right:60"), (Point{140, 64}));
    EXPECT_EQ(centre_after(Arena().terrain("grass", {0, 0, 20, 15}), {80, 64}, "right:60"),
              (Point{125, 64}));
    EXPECT_EQ(centre_after(Arena().terrain("stairs", {0, 0, 20, 15}), {80, 64}, "right:60"),
              (Point{110, 64}));

    Arena flight;
    flight.floor(1, {10, 3, 14, 6}).add(box("stairs", {64, 48, 160, 96}, "", {{"rises", "right"}}));
    EXPECT_EQ(centre_after(flight, {80, 64}, "right:60"), (Point{110, 64}));
}

TEST(Oracle, ADiagonalIsNoFasterThanAStraightWalk) {
    Arena arena;
    Session session = arena.open_session({80, 72}, {"rules.preset=oracle"});
    hold(session, "right+down:60");
    EXPECT_EQ(session.world().hero().position,
              (FixedPoint{{122 * 256 + 108}, {(106 + 8) * 256 + 108}}));

    session = arena.open_session({80, 72}, {"rules.preset=oracle"});
    hold(session, "left+up:60");
    EXPECT_EQ(session.world().hero().position,
              (FixedPoint{{37 * 256 + 148}, {(21 + 8) * 256 + 148}}));

    Game game = at_centre(arena, {80, 64});
    EXPECT_THAT(series(game, {Key::right, Key::down}, 8, [&] { return centre(game).x - 80; }),
                ElementsAre(0, 1, 2, 2, 3, 4, 4, 5));
}

TEST(Oracle, ProbesStopHimAtASolidTile) {
    Arena arena;
    arena.add(box("solid", solid_tile));
    EXPECT_EQ(centre_after(arena, {10, 38}, "right:60").x, 28);
    EXPECT_EQ(centre_after(arena, {80, 38}, "left:60").x, 52);
    EXPECT_EQ(centre_after(arena, {40, 10}, "down:60").y, 25);
    EXPECT_EQ(centre_after(arena, {40, 80}, "up:60").y, 50);
}

TEST(Oracle, SlidesRoundACornerThatStopsOneProbe) {
    Arena arena;
    arena.add(box("solid", solid_tile));
    Game game = at_centre(arena, {46, 52});
    EXPECT_EQ(series(game, {Key::up}, 8, [&] { return centre(game); }),
              (std::vector<Point>{
                  {46, 51}, {46, 50}, {47, 50}, {48, 50}, {49, 50}, {50, 50}, {51, 50}, {51, 49}}));
    for (int x = 35; x <= 45; ++x) EXPECT_EQ(centre_after(arena, {x, 52}, "up:20"), (Point{x, 50}));
    EXPECT_EQ(centre_after(arena, {34, 52}, "up:8"), (Point{29, 49}));
    EXPECT_EQ(centre_after(arena, {46, 52}, "up:20", {"rules.corner_slide=0"}), (Point{46, 50}));
}

TEST(Oracle, HopsALedgeIn29Ticks) {
    Arena arena;
    arena.add(box("ledge", solid_tile, "", {{"facing", "down"}}));
    Game game = at_centre(arena, {40, 25});
    const auto heights = series(game, {Key::down}, 29, [&] { return game.hero().altitude; });
    EXPECT_EQ(*std::max_element(heights.begin(), heights.end()), 14);  // 13.1, rounded up.
    EXPECT_GT(heights[27], 0);
    EXPECT_EQ(heights[28], 0);
    EXPECT_EQ(centre(game), (Point{40, 50}));
}

TEST(Oracle, AJumpRisesAndFallsByTheTable) {
    Arena arena;
    Session session = arena.open_session({80, 72}, {"rules.preset=oracle"});
    std::vector<int> units(30);
    for (int& height : units) {
        session.step({Key::jump});
        height = session.world().hero().altitude.raw;
    }
    const std::vector rise{480,  928,  1344, 1728, 2080, 2400, 2688, 2944,
                           3168, 3360, 3520, 3648, 3744, 3808, 3840};
    EXPECT_TRUE(std::equal(rise.begin(), rise.end(), units.begin()));
    EXPECT_TRUE(std::equal(rise.begin(), rise.end(), units.rbegin()));

    Game game = at_centre(arena, {80, 64});
    EXPECT_EQ(series(game, {Key::jump}, 31, [&] { return game.hero().altitude; }),
              (std::vector{2,  4,  6,  7,  9,  10, 11, 12, 13, 14, 14, 15, 15, 15, 15, 15,
                           15, 15, 15, 14, 14, 13, 12, 11, 10, 9,  7,  6,  4,  2,  0}));
}

TEST(Oracle, AJumpCovers30PixelsOr45Boosted) {
    Arena arena;
    EXPECT_EQ(centre_after(arena, {80, 64}, "right+jump:1 none:40").x, 110);
    EXPECT_EQ(
        centre_after(arena, {80, 64}, "item:1 right+jump:1 none:40", {"hero.items=boots,tonic"}).x,
        125);
}

TEST(Oracle, AJumpIsSafeFromGroundedEnemiesOnTicks4To27) {
    for (int arrival = 1; arrival <= 31; ++arrival) {
        Arena arena;
        Session session = arena.open_session({80, 72}, {"rules.preset=oracle"});
        for (int tick = 1; tick < arrival; ++tick) session.step({Key::jump});
        spawn(session.world(),
              {.position = FixedPoint::pixels({80, 72}), .kind = ActorKind::enemy, .solid = false});
        session.step({Key::jump});
        EXPECT_EQ(session.world().hero().health, arrival >= 4 && arrival <= 27 ? 12 : 10)
            << arrival;
    }
}

TEST(Oracle, AHitKnocksHimBack18Pixels75AndThenShieldsHim19Ticks) {
    Arena arena;
    arena.add(point("enemy", "", 69, 72));
    Session session = arena.open_session({80, 72}, {"rules.preset=oracle"});
    hold(session, "none:1");
    EXPECT_EQ(session.world().hero().health, 10);
    hold(session, "up:15");
    EXPECT_EQ(session.world().hero().position, (FixedPoint{{98 * 256 + 192}, {72 * 256}}));

    spawn(session.world(),
          {.position = FixedPoint::pixels({98, 72}), .kind = ActorKind::enemy, .solid = false});
    hold(session, "none:19");
    EXPECT_EQ(session.world().hero().health, 10);
    hold(session, "none:1");
    EXPECT_EQ(session.world().hero().health, 8);
}

TEST(Oracle, AThrownPotPeaksAt17Pixels5AndLandsOnTick27) {
    Arena arena;
    arena.add(point("pot", "pot", 94, 74));
    Session session = arena.open_session({80, 72}, {"rules.preset=oracle"});
    hold(session, "right:1 action:1 none:23");
    const ActorId pot = session.world().player().load.value();
    const auto pot_now = [&] {
        return session.world().actors[session.world().actors.find(pot).value()];
    };
    EXPECT_EQ(pot_now().altitude, Fixed::pixels(13));

    hold(session, "right+action:1");
    Fixed peak;
    for (int tick = 2; tick <= 26; ++tick) {
        hold(session, "none:1");
        peak = std::max(peak, pot_now().altitude);
    }
    EXPECT_EQ(peak.raw, 17 * 256 + 128);
    EXPECT_EQ(pot_now().position.x, Fixed::pixels(80 + 40));
    hold(session, "none:1");
    EXPECT_FALSE(session.world().actors.find(pot));
    std::vector<int> shards;
    session.world().scene.effects.for_each(session.world().clock,
                                           [&](const Effect& at) { shards.push_back(at.foot.x); });
    EXPECT_THAT(shards, ElementsAre(80 + 41));
}

TEST(Oracle, OppositeKeysCancelAndADiagonalKeepsAFacingThatFits) {
    Arena arena;
    EXPECT_EQ(centre_after(arena, {80, 64}, "left+right+up:10"), (Point{80, 64}));
    const auto facing_after = [&](std::string_view keys) {
        Game game = at_centre(arena, {80, 64});
        hold(game, keys);
        return game.hero().facing;
    };
    EXPECT_EQ(facing_after("right:1 none:1 up+right:1"), Facing::right);
    EXPECT_EQ(facing_after("up+right:1"), Facing::up);
    EXPECT_EQ(facing_after("up:1 down+right:1"), Facing::right);
    EXPECT_EQ(facing_after("up:1 down+left:1"), Facing::down);
    EXPECT_EQ(facing_after("up+left:1"), Facing::left);
}

TEST(Oracle, ADiagonalAlongAWallKeepsItsDiagonalSpeed) {
    EXPECT_EQ(centre_after(Arena().add(box("solid", {0, 32, 320, 48})), {80, 50}, "up+right:60"),
              (Point{122, 50}));
}

TEST(Oracle, APostThinnerThanTheGapBetweenProbesStillBlocks) {
    Arena arena;
    arena.add(box("solid", {39, 32, 41, 48}));
    EXPECT_EQ(centre_after(arena, {40, 60}, "up:60", {"rules.corner_slide=0"}), (Point{40, 50}));
}

TEST(Oracle, AStatedRuleWinsOverThePresetWhicheverComesFirst) {
    Arena arena;
    for (const Settings& settings : {Settings{"rules.diagonal=full", "rules.preset=oracle"},
                                     Settings{"rules.preset=oracle", "rules.diagonal=full"}}) {
        Game game = arena.open({80, 72}, settings);
        EXPECT_EQ(hold(game, "right+down:10 left+right:5"), (Point{90, 82}));
    }
}

}  // namespace
}  // namespace lintel::test
