#include "support/check.hpp"

namespace lintel::test {
namespace {

TEST(Start, IsTheHeroPlayerOrStartObject) {
    for (const char* type : {"hero", "Player", "START"}) {
        EXPECT_EQ(where(Scene().objects(point(type, "", 33, 44)).open().hero()), (Point{33, 44}));
    }
}

TEST(Start, OfARectangleIsItsBottomCentre) {
    EXPECT_EQ(where(Scene().objects(box("hero", {32, 32, 48, 64})).open().hero()), (Point{40, 64}));
}

TEST(Start, CanBeOverridden) {
    Game game = Scene()
                    .objects(point("hero", "", 33, 44, {{"facing", "up"}}))
                    .open({.spawn = Spot{70, 80}});
    EXPECT_EQ(where(game.hero()), (Point{70, 80}));
    EXPECT_EQ(game.hero().facing, Facing::up);
    EXPECT_EQ(warnings_of(game), "");
}

TEST(Start, WithNoneIsTheMiddleOfTheLargestOpenArea) {
    EXPECT_EQ(where(Scene().open().hero()), (Point{160, 126}));
    EXPECT_EQ(where(Scene().objects(box("wall", {100, 0, 120, 240})).open().hero()),
              (Point{220, 126}));
}

TEST(Start, CountsOnlyGapsThatTheHeroFitsThrough) {
    const auto with_gap = [](int height) {
        return where(Scene().objects(box("wall", {100, height, 120, 240})).open().hero()).x;
    };
    EXPECT_EQ(with_gap(11), 220);
    EXPECT_EQ(with_gap(12), 165);
}

TEST(Start, IsBesideWhateverFillsTheMiddle) {
    EXPECT_EQ(where(Scene().objects(box("wall", {150, 80, 170, 160})).open().hero()),
              (Point{145, 126}));
    EXPECT_EQ(where(Scene().objects(point("npc", "", 160, 126)).open().hero()), (Point{160, 114}));
}

TEST(Start, IsOutFromUnderRoofsIfAnywhereIs) {
    Scene partly;
    const Gid slate = partly.plain_tile(blue);
    EXPECT_EQ(where(partly.layer("Roof", {{9, 7, slate}, {10, 7, slate}}).open().hero()),
              (Point{160, 112}));
    Scene wholly;
    EXPECT_EQ(where(wholly.filled_layer("Roof", wholly.plain_tile(blue)).open().hero()),
              (Point{160, 126}));
}

TEST(Start, InsideAWallMovesToTheNearestFreeSpotWithAWarning) {
    Scene scene;
    scene.objects(box("wall", {96, 64, 160, 192}));
    Game edge = scene.open({.spawn = Spot{94, 120}});
    EXPECT_EQ(where(edge.hero()), (Point{91, 120}));
    EXPECT_THAT(
        warnings_of(edge),
        HasSubstr(
            "'hero' at (94, 120) is inside a wall or off floor 0, and was moved to (91, 120)"));
    EXPECT_EQ(where(scene.open({.spawn = Spot{140, 120}}).hero()), (Point{165, 120}));
    EXPECT_EQ(where(scene.open({.spawn = Spot{-5000, 9000}}).hero()), (Point{5, 240}));
}

TEST(Start, MovesOtherActorsOutOfWallsAndNotOntoEachOther) {
    Game game = Scene()
                    .objects(box("wall", {0, 0, 100, 240}) + point("npc", "first", 100, 50) +
                             point("npc", "second", 99, 52))
                    .open();
    EXPECT_EQ(where(actor_named(game, "first")), (Point{108, 40}));
    EXPECT_EQ(where(actor_named(game, "second")), (Point{108, 52}));
    EXPECT_THAT(warnings_of(game),
                HasSubstr("map.tmx:4: warning: 'first' at (100, 50) is inside a wall"));
}

TEST(Start, FailsIfTheHeroFitsNowhere) {
    Scene scene;
    scene.objects(box("wall", {9, 0, 320, 240}));
    EXPECT_THAT(error_of(scene.save()),
                HasSubstr("map.tmx: error: the hero's 10x12 box fits nowhere"));
    EXPECT_THAT(error_of(scene.save(), {.spawn = Spot{50, 50}}), HasSubstr("fits nowhere"));
}

}  // namespace
}  // namespace lintel::test
