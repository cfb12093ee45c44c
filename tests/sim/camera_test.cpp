#include "support/arena.hpp"

namespace lintel::test {
namespace {

Game open_with_rooms(Arena& arena, Spot hero, Settings settings = {}) {
    settings.emplace_back("camera.mode=rooms");
    return open_game(arena.save(), {hero, Size{160, 128}, settings});
}

TEST(Camera, ScrollsFromRoomToRoomWhilePlayStandsStill) {
    Arena arena({20, 16});
    arena.add(point("npc", "guard", 20, 20, {{"behavior", "march"}}));
    Game game = open_with_rooms(arena, {150, 64});
    hold(game, "right:10");
    EXPECT_EQ(game.camera(), (Point{0, 0}));
    const std::vector<int> lefts = series(game, {Key::up}, 40, [&] { return game.camera().x; });
    for (int tick = 0; tick < 40; ++tick) EXPECT_EQ(lefts[tick], 4 * (tick + 1));
    EXPECT_EQ(where(game.hero()), (Point{172, 64}));
    EXPECT_EQ(actor_named(game, "guard").y, 30);

    hold(game, "down:70");
    EXPECT_EQ(ticks_until(game, {}, [&] { return game.camera() == Point{160, 128}; }), 32);
}

TEST(Camera, FollowsWithinARoomObjectThatIsLargerThanTheView) {
    Arena arena({30, 8});
    arena.add(box("room", {0, 0, 240, 128}));
    Game game = open_with_rooms(arena, {100, 64});
    EXPECT_EQ(game.camera().x, 20);
    hold(game, "right:120");
    EXPECT_EQ(game.camera().x, 80);
}

TEST(Camera, ARoomsEntryIsWhereAFallReturnsHim) {
    Arena arena({20, 8});
    arena.terrain("lava", {14, 0, 15, 8});
    Game game = open_with_rooms(arena, {150, 64});
    EXPECT_EQ(hold(game, "right:102 none:60"), (Point{173, 64}));
    EXPECT_EQ(game.hero().health, 10);
}

TEST(Camera, AScrollDoesNotCarryTheHeroOverAHole) {
    Arena arena({10, 5});
    arena.terrain("hole", {4, 0, 5, 5});
    Game game = arena.open({40, 40}, {"camera.mode=rooms", "camera.room=72x80", "hero.items="});
    const auto xs = series(game, {Key::right}, 200, [&] { return game.hero().x; });
    EXPECT_GE(std::ranges::max(xs), 72) << "he gets as far as the next room";
    EXPECT_LT(std::ranges::max(xs), 80);
}

TEST(Camera, AScrollIntoAnAdjoiningMapShowsBoth) {
    Scene west({10, 8});
    west.filled_layer("Ground", west.plain_tile(red));
    std::string east = west.text();
    east.replace(east.find("tiles1.png"), 10, "east.png");
    west.files().write("east.png", Image({16, 16}, blue));
    west.files().write("east.tmx", east);
    west.files().write(
        "all.world",
        R"({"maps": [{"fileName": "map.tmx", "x": 0, "y": 0}, {"fileName": "east.tmx", "x": 160, "y": 0}]})");
    Game game = west.open({Spot{150, 64}, Size{160, 128}, {"camera.mode=rooms"}});
    hold(game, "right:30");
    EXPECT_EQ(game.map(), "east.tmx");
    EXPECT_EQ(game.camera().x, -80);
    EXPECT_EQ(screenshot(game).at(79, 0), red);
    EXPECT_EQ(screenshot(game).at(80, 0), blue);
}

TEST(Camera, NeitherItNorADiagonalShakesAtFractionalSpeeds) {
    Arena arena({60, 60});
    arena.terrain("grass", {30, 0, 60, 60});
    for (const char* setting : {"rules.preset=oracle", "rules.speed=0.6", "rules.speed=1.3"}) {
        for (const Keys keys :
             {Keys{Key::right, Key::down}, Keys{Key::right, Key::up}, Keys{Key::left, Key::down}}) {
            Game game = open_game(arena.save(), {Spot{460, 480}, Size{160, 128}, {setting}});
            hold(game, "right:3 down:2");
            game.step(keys);
            Point before = where(game.hero());
            for (const auto& [foot, camera] : series(game, keys, 100, [&] {
                     return std::pair(where(game.hero()), game.camera());
                 })) {
                ASSERT_EQ(foot - camera, (Point{80, 64}));
                ASSERT_EQ(std::abs(foot.x - before.x), std::abs(foot.y - before.y)) << setting;
                before = foot;
            }
        }
    }
}

}  // namespace
}  // namespace lintel::test
