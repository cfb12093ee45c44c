#include "support/check.hpp"

namespace lintel::test {
namespace {

/// A red hero as large as a cell, at its bottom-left corner.
std::string red_hero(Scene& scene, Point corner, Size size = {16, 16}) {
    return tile_object(scene.tile(Image(size, red)), "", corner.x, corner.y, "hero");
}

Pixel pixel_at(const Scene& scene, Point at, const GameOptions& options = {}) {
    Game game = scene.open_whole(options);
    return screenshot(game).at(at.x, at.y);
}

/// Whether a blue tile in the hero's cell, on a layer listed before him, covers him.
bool covers_hero(const std::string& layer_name, const Props& props = {}) {
    Scene scene({6, 6});
    scene.layer(layer_name, {{2, 2, scene.plain_tile(blue)}}, props)
        .objects(red_hero(scene, {32, 52}));
    return pixel_at(scene, {40, 40}) == blue;
}

TEST(Layers, AreRoofsByNameOrProperty) {
    for (const char* name : {"Above Player", "OVER1", "roofs", "Foreground"})
        EXPECT_TRUE(covers_hero(name)) << name;
    for (const char* name : {"Ground", "Clover", "Fringe"}) EXPECT_FALSE(covers_hero(name)) << name;
    EXPECT_TRUE(covers_hero("Ground", {{"Sort", "Roof"}}));
    EXPECT_FALSE(covers_hero("Overworld", {{"sort", "floor"}}));
    EXPECT_TRUE(covers_hero("Bridge", {{"z", "1"}}));
}

TEST(Layers, ListedAboveTheHerosAreRoofs) {
    Scene scene({6, 6});
    const Gid slate = scene.plain_tile(blue);
    scene.objects(red_hero(scene, {32, 52})).layer("Leaves", {{2, 2, slate}});
    EXPECT_EQ(pixel_at(scene, {40, 40}), blue);
}

TEST(Layers, ListedAboveTheHerosOnAnotherFloorAreNot) {
    Scene scene({6, 6});
    const Gid plank = scene.plain_tile(blue);
    scene.objects(red_hero(scene, {32, 48})).filled_layer("Deck", plank, {{"z", "1"}});
    EXPECT_EQ(pixel_at(scene, {40, 40}, {.spawn = Spot{40, 48, 1}}), red);
}

TEST(Layers, GoFloorThingsRoofForEachZWhateverTheFilesOrder) {
    const std::vector<Pixel> bottom_to_top{blue, green, yellow, magenta, white, red};
    Scene scene({7, 2});
    const auto row = [&](int level) {
        std::vector<Cell> cells;
        const Gid gid = scene.plain_tile(bottom_to_top[level]);
        for (int x = level; x < 6; ++x) cells.push_back({x, 0, gid});
        return cells;
    };
    const std::vector<std::string> sorts{"floor", "y", "roof"};
    for (int level = 5; level >= 0; --level) {
        scene.layer("", row(level), {{"sort", sorts[level % 3]}, {"z", std::to_string(level / 3)}});
    }
    const Image picture = render(scene.save(), false);
    for (int level = 0; level < 6; ++level)
        EXPECT_EQ(picture.at(level * 16, 0), bottom_to_top[level]);
}

TEST(Layers, CollisionAndHiddenOnesAreNotDrawn) {
    Scene scene({6, 6});
    const Gid mark = scene.plain_tile(blue);
    scene.layer("Collisions", {{0, 0, mark}})
        .layer("Colliders", {{1, 0, mark}}, {{"draw", "true"}});
    scene.layer("Walls", {{2, 0, mark}}, {{"solid", "true"}})
        .layer("Notes", {{3, 0, mark}}, {}, R"(visible="0")");
    EXPECT_EQ(pixel_at(scene, {0, 0}), black);
    EXPECT_EQ(pixel_at(scene, {16, 0}), blue);
    EXPECT_EQ(pixel_at(scene, {32, 0}), blue);
    EXPECT_EQ(pixel_at(scene, {48, 0}), black);
}

TEST(UprightTiles, AHeroBetweenTwoFencesCoversOneAndIsCoveredByTheOther) {
    Scene scene({6, 6});
    const Gid fence = scene.plain_tile(green);
    scene.layer("Fringe", {{2, 1, fence}, {2, 2, fence}})
        .objects(red_hero(scene, {32, 44}, {16, 32}));
    EXPECT_EQ(pixel_at(scene, {40, 24}), red);
    EXPECT_EQ(pixel_at(scene, {40, 40}), green);
}

TEST(UprightTiles, TallTilesStandUpOnAnOrdinaryLayerUnlessItSaysFloor) {
    for (const auto& [sort, expected] : {std::pair{"", green}, std::pair{"floor", red}}) {
        Scene scene({6, 6});
        scene.layer("Ground", {{2, 3, scene.tile(Image({16, 48}, green))}}, {{"sort", sort}})
            .objects(red_hero(scene, {32, 48}));
        EXPECT_EQ(pixel_at(scene, {40, 40}), expected);
        EXPECT_EQ(pixel_at(scene, {40, 60}, {.spawn = Spot{40, 65}}), red);
    }
}

TEST(UprightTiles, InOneRowOverlapAsTheEditorDrawsThem) {
    for (const auto& [order, expected] :
         {std::pair{"right-down", blue}, std::pair{"left-down", green}}) {
        Scene scene({6, 6}, std::string("renderorder=\"") + order + "\"");
        scene.layer("Ground", {{0, 1, scene.tile(Image({32, 32}, green))},
                               {1, 1, scene.tile(Image({32, 32}, blue))}});
        EXPECT_EQ(pixel_at(scene, {24, 8}), expected);
        EXPECT_EQ(render(scene.save(), true).at(24, 8), expected);
    }
}

/// The first foot at which a hero is drawn over the tile at (40, 24): the tile's own.
int foot_of_tile(Scene& scene) {
    scene.objects(red_hero(scene, {32, 30}, {16, 80}));
    int foot = 25;
    while (foot < 96 && pixel_at(scene, {40, 24}, {.spawn = Spot{40, foot + 1}}) != red) ++foot;
    return foot + 1;
}

std::vector<Cell> stamp(Gid first, Point corner, Gid flips = 0) {
    std::vector<Cell> cells(6);
    for (int index = 0; index < 6; ++index) {
        const int column = flips == 0 ? index % 2 : 1 - index % 2;
        cells[index] = {corner.x + column, corner.y + index / 2, (first + index) | flips};
    }
    return cells;
}

TEST(Stamps, StandAsOneOnTheirBase) {
    for (const Gid flips : {0U, 1U << 31U}) {
        Scene scene({6, 6});
        scene.layer("Fringe", stamp(scene.sheet(Image({32, 48}, green), {16, 16}), {2, 1}, flips));
        EXPECT_EQ(foot_of_tile(scene), 64);
    }
}

TEST(Stamps, AnOverhangWithNothingBeneathItStillBelongs) {
    Scene scene({6, 6});
    const Gid first = scene.sheet(Image({32, 48}, green), {16, 16});
    scene.layer("Fringe", {{2, 1, first}, {3, 1, first + 1}, {3, 2, first + 3}, {3, 3, first + 5}});
    EXPECT_EQ(foot_of_tile(scene), 64);
}

TEST(Stamps, OneAboveAnotherStayApart) {
    Scene scene({6, 8});
    const Gid first = scene.sheet(Image({32, 48}, green), {16, 16});
    std::vector<Cell> cells = stamp(first, {2, 0});
    for (const Cell& cell : stamp(first, {2, 3})) cells.push_back(cell);
    EXPECT_EQ(foot_of_tile(scene.layer("Fringe", cells)), 48);
}

TEST(Stamps, DoNotJoinAroundTheEndOfATilesetRow) {
    Scene scene({6, 6});
    const Gid first = scene.sheet(Image({32, 48}, green), {16, 16});
    scene.layer("Fringe", {{2, 1, first + 1}, {3, 1, first + 2}, {3, 2, first + 4}});
    EXPECT_EQ(foot_of_tile(scene), 32);
}

TEST(Stamps, StandOnTheShapesOfTheirBottomRow) {
    Scene scene({6, 6});
    const std::string trunk = R"(<tile id="5">)" + shapes(box("", {8, 2, 16, 10})) + "</tile>";
    scene.layer("Fringe", stamp(scene.sheet(Image({32, 48}, green), {16, 16}, trunk), {2, 1}));
    EXPECT_EQ(foot_of_tile(scene), 58);
}

TEST(Stamps, ATilesFootPropertyOverridesThat) {
    Scene scene({6, 6});
    const std::string low_branch = R"(<tile id="0">)" + properties({{"foot", "5"}}) + "</tile>";
    scene.layer("Fringe", stamp(scene.sheet(Image({32, 48}, green), {16, 16}, low_branch), {2, 1}));
    EXPECT_EQ(foot_of_tile(scene), 37);
}

TEST(Seams, NoneOpenWhilePanningOverAPaddedSheet) {
    Scene scene({30, 20});
    const Image sheet = paint({48, 48}, [](int x, int y) {
        return Rect{16, 16, 32, 32}.contains(Point{x, y}) ? green : magenta;
    });
    scene.filled_layer("Roof", scene.sheet(sheet, {16, 16}) + 4);
    Game game = scene.open({.view = Size{100, 70}, .settings = {"rules.speed=0.4"}});
    for (int tick = 0; tick < 60; ++tick) {
        game.step({Key::right, Key::down});
        ASSERT_EQ(screenshot(game), Image({100, 70}, green));
    }
}

TEST(Overlay, MarksWallsBoxesFeetAndOrder) {
    Scene scene({8, 8});
    scene.objects(point("hero", "", 40, 40) + point("npc", "", 80, 80) +
                  box("wall", {100, 100, 110, 110}));
    Game game = scene.open_whole();
    const Image plain = screenshot(game);
    const Image marked = screenshot(game, {.overlay = true});
    EXPECT_EQ(marked.at(105, 105), rgba(96, 12, 24));
    EXPECT_EQ(marked.at(110, 105), black);
    EXPECT_EQ(marked.at(35, 28), rgba(96, 255, 96));
    EXPECT_EQ(marked.at(72, 68), rgba(64, 224, 255));
    EXPECT_EQ(marked.at(80, 79), rgba(255, 224, 32));
    EXPECT_NE(marked.cropped({32, 41, 49, 48}), marked.cropped({72, 81, 89, 88}))
        << "1 z0 and 2 z0";
    EXPECT_EQ(marked.cropped({40, 41, 49, 48}), marked.cropped({80, 81, 89, 88}));
    EXPECT_EQ(screenshot(game), plain);
}

}  // namespace
}  // namespace lintel::test
