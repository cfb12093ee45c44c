#include "support/check.hpp"
#include "support/encodings.hpp"
#include "support/session.hpp"

namespace lintel::test {
namespace {

Rect bounds_of_colour(const Image& image, Pixel colour) {
    Rect bounds;
    for (int y = 0; y < image.size.height; ++y) {
        for (int x = 0; x < image.size.width; ++x) {
            if (image.at(x, y) == colour) bounds = bounds.united(Rect::at({x, y}, {1, 1}));
        }
    }
    return bounds;
}

std::string save_as(const Scene& scene, std::string_view orientation) {
    return scene.files().write("map.tmx", replaced(scene.text(), "orthogonal", orientation));
}

TEST(TiledPicture, EachOrientationHasItsCanvasAndPlacesItsCells) {
    struct Case {
        const char* orientation;
        const char* attributes;
        Size canvas;
        Point corner;  // Of cell (2, 1).
    };
    for (const Case& test : std::initializer_list<Case>{
             {"isometric", "", {56, 56}, {24, 24}},
             {"staggered", R"(staggeraxis="y" staggerindex="odd")", {72, 32}, {40, 8}},
             {"staggered", R"(staggeraxis="x" staggerindex="even")", {40, 56}, {16, 24}},
             {"hexagonal",
              R"(staggeraxis="y" staggerindex="even" hexsidelength="8")",
              {72, 40},
              {32, 12}},
             {"hexagonal",
              R"(staggeraxis="x" staggerindex="odd" hexsidelength="8")",
              {52, 56},
              {24, 16}},
             {"oblique", R"(skewx="4")", {76, 48}, {40, 16}}}) {
        SCOPED_TRACE(fmt::format("{} {}", test.orientation, test.attributes));
        Scene scene({4, 3}, test.attributes);
        const std::string map =
            save_as(scene.layer("", {{2, 1, scene.plain_tile(red)}}), test.orientation);
        for (const bool flat : {true, false}) {
            const Image picture = render(map, flat);
            EXPECT_EQ(picture.size, test.canvas);
            EXPECT_EQ(bounds_of_colour(picture, red), Rect::at(test.corner, {16, 16}));
        }
        EXPECT_THAT(error_of(map),
                    HasSubstr(fmt::format(
                        "map.tmx:1: error: the map is {}, and play needs an orthogonal one",
                        test.orientation)));
    }
}

TEST(TiledPicture, IsometricTilesGoDownThePictureAndObjectsStandOnTheirMiddle) {
    Scene scene({3, 3});
    scene.layer("", {{2, 0, scene.plain_tile(red)},
                     {1, 1, scene.plain_tile(green)},
                     {1, 0, scene.plain_tile(blue)}});
    const Image picture =
        render(save_as(scene.objects(tile_object(scene.tile(Image({4, 6}, yellow)), "", 48, 48)),
                       "isometric"),
               true);
    EXPECT_EQ(bounds_of_colour(picture, red), (Rect{32, 16, 48, 32}));
    EXPECT_EQ(bounds_of_colour(picture, blue), (Rect{24, 8, 40, 16}));
    EXPECT_EQ(bounds_of_colour(picture, yellow), (Rect{22, 42, 26, 48}));
}

TEST(TiledPicture, HexagonalFlagsTurnBy60And120Degrees) {
    Scene scene({1, 1}, R"(hexsidelength="8")");
    const Image tile = paint({16, 16}, [](int x, int y) { return x < 4 && y < 8 ? red : green; });
    scene.layer("", {{0, 0, scene.tile(tile) | 1U << 29U | 1U << 28U}});
    EXPECT_EQ(bounds_of_colour(render(save_as(scene, "hexagonal"), true), red),
              (Rect{12, 8, 16, 16}));
}

TEST(TiledPicture, RenderOrderDecidesWhichOversizedTileIsOnTop) {
    for (const auto& [order, top] : std::map<std::string, Pixel>{
             {"right-down", yellow}, {"left-down", blue}, {"right-up", green}, {"left-up", red}}) {
        Scene scene({3, 3}, fmt::format(R"(renderorder="{}")", order));
        const auto tile = [&](Pixel colour) { return scene.tile(Image({32, 32}, colour)); };
        scene.layer(
            "", {{0, 1, tile(red)}, {1, 1, tile(green)}, {0, 2, tile(blue)}, {1, 2, tile(yellow)}});
        EXPECT_EQ(render(scene.save(), true).at(24, 24), top) << order;
    }
}

TEST(TiledPicture, ATileMayBeASubRectangleOfItsImage) {
    Scene scene({1, 1});
    scene.files().write("big.png", paint({40, 40}, [](int x, int y) {
                            return Rect{20, 8, 36, 24}.contains(Point{x, y}) ? green : red;
                        }));
    scene.raw(
        R"(<tileset firstgid="1"><tile id="0" x="20" y="8" width="16" height="16"><image source="big.png"/></tile></tileset>)");
    EXPECT_EQ(render(scene.layer("", {{0, 0, 1}}).save(), true), Image({16, 16}, green));
}

TEST(TiledPicture, TintAndOpacityMultiplyAndOnlyPlayHasTheBackground) {
    Scene scene({2, 1}, R"(backgroundcolor="#0000ff")");
    const Gid tile = scene.plain_tile(white);
    scene.layer("", {{0, 0, tile}}, {}, R"(tintcolor="#ff8000")");
    scene.objects(fmt::format(R"(<object gid="{}" x="24" y="16" opacity="0.5"/>)", tile), "", {},
                  R"(opacity="0.5")");
    const Image flat = render(scene.save(), true);
    EXPECT_EQ(flat.at(0, 0), rgba(255, 128, 0));
    EXPECT_EQ(flat.at(20, 0), 0U);
    EXPECT_EQ(flat.at(24, 0), rgba(255, 255, 255, 64));
    EXPECT_EQ(render(scene.save(), false).at(20, 0), blue);
}

TEST(TiledPicture, ParallaxSlidesALayerInPlay) {
    Scene scene({40, 4});
    scene.layer("", {{8, 0, scene.plain_tile(red)}}, {}, R"(parallaxx="0.5")");
    Game game = scene.open({.spawn = Spot{200, 60}, .view = Size{160, 64}});
    EXPECT_EQ(bounds_of_colour(screenshot(game), red).left, 128 + 100 - 120);
    EXPECT_EQ(bounds_of_colour(render(scene.save(), true), red).left, 128);
}

TEST(TiledPicture, AnInfiniteMapIsExportedInBlocksOfSixteenCells) {
    Scene scene({1, 1}, R"(infinite="1")");
    scene.plain_tile(red);
    scene.raw(
        R"(<layer><data encoding="csv"><chunk x="-1" y="2" width="1" height="1">1</chunk><chunk x="40" y="0" width="1" height="1">0</chunk></data></layer>)");
    const Image picture = render(scene.save(), true);
    EXPECT_EQ(picture.size, (Size{256, 256}));
    EXPECT_EQ(bounds_of_colour(picture, red), (Rect{240, 32, 256, 48}));
}

TEST(TiledPicture, EveryImageFormatIsRead) {
    for (const char* format : {"png", "jpg", "gif", "bmp"}) {
        Scene scene({1, 1});
        scene.raw(fmt::format(
            R"(<imagelayer><image source="{}/tests/fixtures/readers/picture.{}"/></imagelayer>)",
            LINTEL_SOURCE_DIR, format));
        const Image picture = render(scene.save(), true);
        EXPECT_NEAR(channel(picture.at(1, 1), 0), 200, 4) << format;
        EXPECT_NEAR(channel(picture.at(6, 1), 2), 200, 4) << format;
    }
}

TEST(TiledPicture, AnImageThatIsCutShortIsRefused) {
    const Scratch files;
    for (const char* format : {"png", "jpg", "bmp"}) {
        const std::string whole = read_file(
            fmt::format("{}/tests/fixtures/readers/picture.{}", LINTEL_SOURCE_DIR, format));
        const std::string cut = files.write("cut.png", whole.substr(0, whole.size() - 24));
        Warnings warnings;
        EXPECT_THAT(load_subject(cut, {}, warnings).error().message, HasSubstr("is damaged"))
            << format;
    }
}

TEST(TiledPicture, ACapsuleBlocksWithRoundEnds) {
    Scene scene;
    scene.objects(R"(<object type="solid" x="0" y="0" width="8" height="4"><capsule/></object>)");
    EXPECT_THAT(wall_picture(scene, {0, 0, 9, 4}),
                ElementsAre(".######..", "########.", "########.", ".######.."));
}

TEST(TiledPicture, WhatIsNotDrawnAsInTheEditorIsNamed) {
    Scene scene;
    const Gid tile = scene.plain_tile(red, shapes(R"(<object template="gone.tx"/>)"));
    scene.layer("Glow", {{0, 0, tile}}, {}, R"(mode="add" tintcolor="00ff00")")
        .objects("<object><text>Hi</text></object>")
        .raw(R"(<tileset firstgid="9" source=":/automap-tiles.tsx"/>)");
    Game game = scene.open();
    EXPECT_THAT(
        warnings_of(game),
        AllOf(HasSubstr("blend mode 'add' is not supported, so layer 'Glow'"),
              HasSubstr("tint '00ff00' has no '#'"), HasSubstr("template 'gone.tx' is missing"),
              HasSubstr("text objects are not drawn"), HasSubstr("is built into Tiled")));
    EXPECT_EQ(render(scene.save(), true).at(0, 0), red);
}

}  // namespace
}  // namespace lintel::test
