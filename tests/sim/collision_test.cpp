#include "sim/collision/collision.hpp"
#include "support/check.hpp"
#include "support/session.hpp"

namespace lintel::test {
namespace {

Game open_at(Point hero, const std::string& things, const std::vector<std::string>& settings = {}) {
    return Scene().objects(point("hero", "", hero.x, hero.y) + things).open({.settings = settings});
}

const std::string& block() {
    static const std::string xml = box("solid", {96, 96, 128, 128});
    return xml;
}

Point walk(Point from, const std::string& things, std::string_view script,
           const std::vector<std::string>& settings = {}) {
    Game game = open_at(from, things, settings);
    return hold(game, script);
}

TEST(Collision, TheHerosBoxIsTenByTwelve) {
    EXPECT_EQ(walk({60, 118}, block(), "right:99"), (Point{91, 118}));
    EXPECT_EQ(walk({160, 118}, block(), "left:99"), (Point{133, 118}));
    EXPECT_EQ(walk({112, 60}, block(), "down:99"), (Point{112, 96}));
    EXPECT_EQ(walk({112, 180}, block(), "up:99"), (Point{112, 140}));
}

TEST(Collision, TheMapsEdgeIsAWall) {
    EXPECT_EQ(walk({50, 50}, "", "left+up:99"), (Point{5, 12}));
    EXPECT_EQ(walk({300, 200}, "", "right+down:99"), (Point{315, 240}));
}

TEST(Collision, ADiagonalSlidesAlongAWallAtFullSpeed) {
    EXPECT_EQ(walk({88, 104}, block(), "right+down:20"), (Point{91, 124}));
    EXPECT_EQ(walk({104, 93}, block(), "right+down:20"), (Point{124, 96}));
}

TEST(Collision, XMovesBeforeY) {
    // Corner to corner: x goes first, and then y is blocked.
    EXPECT_EQ(walk({91, 96}, block(), "right+down:1"), (Point{92, 96}));
}

TEST(Collision, AGapAsWideAsTheBoxLetsItThrough) {
    const auto gap = [](int width) {
        return box("wall", {0, 96, 100, 112}) + box("wall", {100 + width, 96, 320, 112});
    };
    EXPECT_EQ(walk({105, 90}, gap(10), "down:40"), (Point{105, 130}));
    EXPECT_EQ(walk({105, 90}, gap(9), "down:40"), (Point{105, 96}));
}

TEST(Corners, EaseTheHeroIntoADoorwayUpToFivePixelsOffLine) {
    const std::string doorway = box("wall", {0, 96, 96, 112}) + box("wall", {112, 96, 320, 112});
    for (int overlap = 1; overlap <= 8; ++overlap) {
        for (const auto& [lined_up, side] : {std::pair{101, -1}, std::pair{107, 1}}) {
            const Point start{lined_up + side * overlap, 124};
            const Point expected = overlap <= 5 ? Point{lined_up, 124 - (10 - overlap)} : start;
            EXPECT_EQ(walk(start, doorway, "up:10"), expected) << "overlap " << overlap * side;
        }
    }
}

TEST(Corners, EaseOnePixelATickWithoutTurning) {
    Game game = open_at({91, 99}, block());
    for (const Point expected : {Point{91, 98}, Point{91, 97}, Point{91, 96}, Point{92, 96}}) {
        EXPECT_EQ(hold(game, "right:1"), expected);
        EXPECT_EQ(game.hero().facing, Facing::right);
    }
}

TEST(Corners, WorkFromEverySide) {
    EXPECT_EQ(walk({133, 135}, block(), "left:6"), (Point{132, 140}));
    EXPECT_EQ(walk({133, 134}, block(), "left:6"), (Point{133, 134}));
    EXPECT_EQ(walk({96, 96}, block(), "down:6"), (Point{91, 97}));
    EXPECT_EQ(walk({97, 96}, block(), "down:6"), (Point{97, 96}));
}

TEST(Corners, FollowTheirSetting) {
    EXPECT_EQ(walk({91, 97}, block(), "right:9", {"rules.corner_slide=0"}), (Point{91, 97}));
    EXPECT_EQ(walk({91, 104}, block(), "right:9", {"rules.corner_slide=8"}), (Point{92, 96}));
}

TEST(Corners, AnInsideCornerHoldsTheHeroStill) {
    Game game = open_at({80, 110}, block() + box("wall", {0, 120, 96, 128}));
    hold(game, "right+down:20");
    for (const char* keys : {"right+down:1", "right+down:1", "right:1", "down:1"}) {
        EXPECT_EQ(hold(game, keys), (Point{91, 120}));
    }
}

TEST(Corners, NeverEaseIntoAnotherWallOrABody) {
    EXPECT_EQ(walk({91, 99}, block() + box("wall", {0, 80, 96, 86}), "right:9"), (Point{91, 99}));
    EXPECT_EQ(walk({91, 99}, block() + point("npc", "", 88, 86), "right:9"), (Point{91, 98}));
}

TEST(Bodies, AnNpcsBoxIsSixteenByTwelve) {
    const std::string npc = point("npc", "", 100, 100);
    EXPECT_EQ(walk({60, 100}, npc, "right:99"), (Point{87, 100}));
    EXPECT_EQ(walk({140, 100}, npc, "left:99"), (Point{113, 100}));
    EXPECT_EQ(walk({100, 60}, npc, "down:99"), (Point{100, 88}));
    EXPECT_EQ(walk({100, 140}, npc, "up:99"), (Point{100, 112}));
}

TEST(Bodies, KeepThatBoxWhateverTheirSprite) {
    Scene scene;
    const Gid giant = scene.tile(Image({48, 64}, red));
    Game game =
        scene.objects(point("hero", "", 40, 100) + tile_object(giant, "", 76, 100, "npc")).open();
    EXPECT_EQ(hold(game, "right:99"), (Point{87, 100}));
}

TEST(Bodies, BlockOnlyWhenSolid) {
    EXPECT_EQ(walk({60, 100}, point("npc", "", 100, 100, {{"solid", "false"}}), "right:80").x, 140);
    EXPECT_EQ(walk({60, 100}, point("enemy", "", 100, 100, {{"damage", "0"}}), "right:80").x, 140);
    EXPECT_EQ(walk({60, 100}, point("enemy", "", 100, 100, {{"damage", "0"}, {"solid", "true"}}),
                   "right:80")
                  .x,
              87);
}

TEST(Bodies, PlacedOverlappingCanWalkApart) {
    EXPECT_EQ(walk({102, 100}, point("npc", "", 100, 100), "right:20 left:20"), (Point{113, 100}));
}

TEST(Floors, OnlyThingsWithTheSameZBlock) {
    Scene scene;
    scene.filled_layer("Deck", scene.plain_tile(blue), {{"z", "1"}});
    scene.objects(point("npc", "", 100, 100, {{"z", "1"}}) +
                  box("wall", {130, 0, 140, 240}, "", {{"z", "1"}}) + point("npc", "", 70, 100) +
                  box("wall", {150, 0, 160, 240}));
    Game below = scene.open({.spawn = Spot{85, 100, 0}});
    EXPECT_EQ(hold(below, "right:200"), (Point{145, 100}));
    Game above = scene.open({.spawn = Spot{40, 100, 1}});
    EXPECT_EQ(hold(above, "right:200"), (Point{87, 100}));
    EXPECT_EQ(hold(above, "down:20 right:200"), (Point{125, 120}));
    EXPECT_EQ(above.hero().z, 1);
}

TEST(Floors, ARaisedFloorsEdgesAreWalls) {
    Scene scene;
    const Gid plank = scene.plain_tile(blue);
    scene.layer("Bridge", {{4, 4, plank}, {5, 4, plank}, {6, 4, plank}}, {{"z", "1"}});
    Game game = scene.open({.spawn = Spot{80, 78, 1}});
    EXPECT_EQ(hold(game, "right+down:99"), (Point{107, 80}));
    EXPECT_EQ(hold(game, "left+up:99"), (Point{69, 76}));
}

TEST(Tunnelling, AFastArrowStopsAtTheFirstSurface) {
    for (const int thickness : {1, 16}) {
        for (const Facing way : all_facings) {
            const Rect room = Rect::at({60, 20}, {200, 200});
            std::string walls;
            for (const Facing side : all_facings)
                walls += box("wall", ground_ahead(room, side, thickness));
            Session session =
                open_session(Scene().objects(point("hero", "", 10, 20) + walls).save());
            World& world = session.world();
            spawn(world,
                  {.position = FixedPoint::pixels({163, 127}), .box = {4, 4}, .solid = false});
            const ActorIndex arrow = 1;
            for (int tick = 0; tick < 9; ++tick) advance(world, arrow, way, Fixed::pixels(40));
            EXPECT_TRUE(room.contains(world.actors[arrow].body()));
            EXPECT_EQ(gap_between(world.actors[arrow].body(), ground_ahead(room, way, 1), way), 0)
                << way;
        }
    }
}

TEST(Tunnelling, AFastHeroStopsAtTheFirstWallOrBody) {
    const std::string line = box("wall", {200, 0, 201, 240});
    EXPECT_EQ(walk({13, 100}, line, "right:9", {"rules.speed=40"}), (Point{195, 100}));
    EXPECT_EQ(walk({13, 100}, line + point("npc", "", 150, 100) + point("npc", "", 112, 100),
                   "right:1", {"rules.speed=250"}),
              (Point{99, 100}));
}

}  // namespace
}  // namespace lintel::test
