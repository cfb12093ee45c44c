#include "support/check.hpp"
#include "support/session.hpp"

namespace lintel::test {
namespace {

std::vector<std::string> shape_picture(const std::string& object, Size size) {
    return wall_picture(Scene().objects(object, "Collisions"), Rect::at({16, 16}, size));
}

TEST(Walls, AreShapesOfClassSolidCollisionOrWall) {
    for (const char* type : {"solid", "Collision", "WALL"}) {
        EXPECT_EQ(wall_bounds(Scene().objects(box(type, {10, 20, 33, 47}))),
                  (Rect{10, 20, 33, 47}));
    }
    EXPECT_TRUE(wall_bounds(Scene().objects(box("trigger", {10, 20, 33, 47}))).empty());
}

TEST(Walls, AreEveryShapeOfACollisionOrSolidLayer) {
    const std::string things = box("", {10, 20, 33, 47}) + point("", "marker", 90, 90);
    EXPECT_EQ(wall_bounds(Scene().objects(things, "COLLIDERS")), (Rect{10, 20, 33, 47}));
    EXPECT_EQ(wall_bounds(Scene().objects(things, "Rocks", {{"solid", "true"}}, R"(visible="0")")),
              (Rect{10, 20, 33, 47}));
}

TEST(Walls, AreTilesThatSaySo) {
    for (const char* name : {"solid", "Collides"}) {
        Scene scene;
        scene.layer("Ground", {{2, 3, scene.plain_tile(red, properties({{name, "true"}}))},
                               {5, 5, scene.plain_tile(red, properties({{name, "false"}}))}});
        EXPECT_EQ(wall_bounds(scene), (Rect{32, 48, 48, 64}));
    }
}

TEST(Walls, AreEveryTileOfACollisionLayerHiddenOrShifted) {
    Scene scene;
    scene.layer("collision", {{2, 3, scene.plain_tile(0)}}, {},
                R"(visible="0" offsetx="3" offsety="-4")");
    EXPECT_EQ(wall_bounds(scene), (Rect{35, 44, 51, 60}));
}

TEST(Walls, OfATallSolidTileAreItsBase) {
    Scene scene;
    scene.layer("Trees", {{2, 3, scene.tile(Image({32, 48}, green))}}, {{"solid", "true"}});
    EXPECT_EQ(wall_bounds(scene), (Rect{32, 48, 64, 64}));
}

TEST(Walls, OfATileFlipWithIt) {
    const std::vector<Rect> by_flips{{1, 2, 5, 8},    {2, 1, 8, 5},   {1, 8, 5, 14},
                                     {2, 11, 8, 15},  {11, 2, 15, 8}, {8, 1, 14, 5},
                                     {11, 8, 15, 14}, {8, 11, 14, 15}};
    for (Gid flips = 0; flips < 8; ++flips) {
        Scene scene;
        scene.layer("Ground",
                    {{1, 1, scene.plain_tile(red, shapes(box("", {1, 2, 5, 8}))) | flips << 29U}});
        EXPECT_EQ(wall_bounds(scene), by_flips[flips].moved({16, 16})) << flips;
    }
}

TEST(Walls, OfAPropAreItsShapesScaledWithIt) {
    Scene scene;
    scene.tile(Image({16, 32}, green), shapes(box("", {4, 24, 12, 32})));
    scene.objects(R"(<object gid="1" x="100" y="100" width="32" height="64"/>)");
    EXPECT_EQ(wall_bounds(scene), (Rect{108, 84, 124, 100}));
}

TEST(Walls, OfAPropWithNoShapesAreItsRectangleOnlyIfSolid) {
    Scene scene;
    const Gid crate = scene.tile(Image({20, 30}, red));
    scene.objects(tile_object(crate, "", 10, 40) +
                  tile_object(crate, "", 100, 100, "prop", {{"solid", "true"}}));
    EXPECT_EQ(wall_bounds(scene), (Rect{100, 70, 120, 100}));
}

TEST(Walls, APropCanGiveItsUp) {
    Scene scene;
    const Gid rock = scene.plain_tile(red, shapes(box("", {0, 0, 16, 16})));
    scene.objects(tile_object(rock, "", 10, 40, "", {{"footprint", "none"}}) +
                  tile_object(rock, "", 50, 40, "", {{"solid", "false"}}));
    EXPECT_TRUE(wall_bounds(scene).empty());
}

TEST(Shapes, AnEllipseHoldsThePixelsWhoseCentresItCovers) {
    EXPECT_THAT(shape_picture(R"(<object x="16" y="16" width="10" height="6"><ellipse/></object>)",
                              {11, 7}),
                ElementsAre("..######...", ".########..", "##########.", "##########.",
                            ".########..", "..######...", "..........."));
}

TEST(Shapes, APolygonMayBeConcave) {
    EXPECT_THAT(
        shape_picture(R"(<object x="17" y="16"><polygon points="-1,0 3,3 7,0 7,5 -1,5"/></object>)",
                      {9, 6}),
        ElementsAre("#......#.", "##....##.", "###..###.", "########.", "########.", "........."));
}

TEST(Shapes, APolylineIsOnePixelThick) {
    EXPECT_THAT(
        shape_picture(R"(<object x="17" y="16"><polyline points="0,0 0,3 3,3 6,0"/></object>)",
                      {8, 5}),
        ElementsAre(".#....#.", ".#...#..", ".#..#...", ".###....", "........"));
}

TEST(Shapes, TurnAboutTheirPosition) {
    EXPECT_EQ(wall_bounds(Scene().objects(
                  R"(<object type="wall" x="100" y="50" width="30" height="10" rotation="90"/>)")),
              (Rect{90, 50, 100, 80}));
    EXPECT_THAT(
        shape_picture(R"(<object x="19.5" y="16" width="4.95" height="4.95" rotation="45"/>)",
                      {7, 7}),
        ElementsAre("...#...", "..###..", ".#####.", "#######", ".#####.", "..###..", "...#..."));
}

TEST(Shapes, RoundToTheNearestPixelAndNeverVanish) {
    EXPECT_EQ(wall_bounds(Scene().objects(
                  R"(<object type="wall" x="10.4" y="19.6" width="15.8" height="0.2"/>)")),
              (Rect{10, 19, 26, 20}));
}

TEST(Properties, PassFromGroupToLayerToObjectAndFromTheTile) {
    Scene scene;
    const Gid guard = scene.plain_tile(red, properties({{"facing", "left"}}));
    scene.raw("<group>" + properties({{"facing", "up"}, {"health", "7"}}));
    scene.objects(point("npc", "from_group", 20, 20));
    scene.objects(point("npc", "from_layer", 50, 20) +
                      point("npc", "own", 80, 20, {{"FACING", "down"}}) +
                      tile_object(guard, "from_tile", 110, 20, "npc"),
                  "", {{"facing", "right"}});
    const Game game = scene.raw("</group>").open();
    EXPECT_EQ(actor_named(game, "from_group").facing, Facing::up);
    EXPECT_EQ(actor_named(game, "from_layer").facing, Facing::right);
    EXPECT_EQ(actor_named(game, "own").facing, Facing::down);
    EXPECT_EQ(actor_named(game, "from_tile").facing, Facing::left);
    EXPECT_EQ(actor_named(game, "own").health, 7);
}

TEST(Properties, AValueThatMeansNothingGetsAWarningAndTheDefault) {
    Game game = Scene()
                    .objects(point("npc", "guard", 20, 20,
                                   {{"facing", "north"}, {"z", "high"}, {"sprite", "nobody"}}))
                    .open();
    EXPECT_EQ(actor_named(game, "guard").facing, Facing::down);
    EXPECT_THAT(
        warnings_of(game),
        AllOf(HasSubstr("map.tmx:3: warning: property 'facing' is 'north', so its default is used; "
                        "make it one of: up, right, down, left"),
              HasSubstr("property 'z' is 'high'"), HasSubstr("there is no sprite 'nobody'")));
}

TEST(Properties, WhatIsNotSupportedIsNamed) {
    Game game = Scene()
                    .objects(box("shop", {0, 0, 16, 16}) +
                             R"(<object x="1" y="1" width="9" height="9"><text>Hi</text></object>)")
                    .open();
    EXPECT_THAT(warnings_of(game),
                AllOf(HasSubstr("text objects are not drawn"), Not(HasSubstr("shop"))));
}

}  // namespace
}  // namespace lintel::test
