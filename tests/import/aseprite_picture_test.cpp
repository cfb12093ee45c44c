#include "import/aseprite/document.hpp"
#include "support/aseprite_fixture.hpp"

namespace lintel::test {
namespace {

using namespace ase;
using aseprite::BlendMode;
using AsepritePicture = SpriteFileTest;

std::string dot(const CelDef& def, Pixel colour) {
    return cel(def, Image({1, 1}, colour));
}

std::string still(const Header& header, const std::vector<std::string>& chunks) {
    return file(header, {{chunks}});
}

TEST_F(AsepritePicture, RawAndCompressedCelsArePlacedAndClipped) {
    const std::string square = dwords({red, green, blue, rgba(1, 2, 3, 4)});
    EXPECT_THAT(
        pixels_of(still({.size = {3, 2}}, {layer(), raw_cel({.at = {1, 0}}, {2, 2}, square)})),
        ElementsAre(0, red, green, 0, blue, rgba(1, 2, 3, 4)));
    EXPECT_THAT(pixels_of(still({.size = {2, 2}}, {layer(), cel({.at = {-1, 1}}, {2, 2}, square)})),
                ElementsAre(0, 0, green, 0));
    EXPECT_THAT(pixels_of(still({}, {layer(), cel({.at = {-9, -9}}, {2, 2}, square)})),
                ElementsAre(0));
    EXPECT_THAT(warnings(), IsEmpty());
}

TEST_F(AsepritePicture, GrayscaleHasValueAndAlpha) {
    EXPECT_THAT(pixels_of(still({.size = {2, 1}, .bits = 16},
                                {layer(), cel({}, {2, 1}, bytes({70, 255, 200, 9}))})),
                ElementsAre(rgba(70, 70, 70), rgba(200, 200, 200, 9)));
}

TEST_F(AsepritePicture, TheTransparentIndexIsAColourOnlyOnTheBackground) {
    const auto on = [&](int flags) {
        return pixels_of(still({.size = {4, 1}, .bits = 8, .transparent_index = 1},
                               {palette({red, green, rgba(0, 0, 255, 7)}), layer({.flags = flags}),
                                cel({}, {4, 1}, bytes({0, 1, 2, 200}))}));
    };
    EXPECT_THAT(on(visible), ElementsAre(red, 0, rgba(0, 0, 255, 7), 0));
    EXPECT_THAT(on(background), ElementsAre(red, green, rgba(0, 0, 255, 7), 0));
}

TEST_F(AsepritePicture, OldPalettesCountUnlessThereIsANewOne) {
    const auto with = [&](std::vector<std::string> chunks) {
        chunks.insert(chunks.end(), {layer(), cel({}, {1, 1}, bytes({5}))});
        return pixels_of(still({.bits = 8}, chunks))[0];
    };
    EXPECT_EQ(with({old_palette(0x04, {red, rgba(63, 32, 1)}, 4)}), rgba(63, 32, 1));
    EXPECT_EQ(with({old_palette(0x11, {rgba(63, 32, 1)}, 5)}), rgba(255, 130, 4));
    EXPECT_EQ(with({palette({green}, 5), old_palette(0x04, {red}, 5)}), green);
    EXPECT_EQ(with({old_palette(0x04, {red}, 5), palette({green}, 5)}), green);
}

TEST_F(AsepritePicture, APaletteChangeHoldsFromItsFrameOn) {
    const std::string sprite =
        file({.size = {2, 1}, .bits = 8},
             {{{palette({0, red, green}), layer(), cel({}, {2, 1}, bytes({1, 2}))}},
              {{linked_cel({}, 0), palette({blue}, 2)}},
              {{linked_cel({}, 0)}}});
    EXPECT_THAT(pixels_of(sprite, 0), ElementsAre(red, green));
    EXPECT_THAT(pixels_of(sprite, 1), ElementsAre(red, blue));
    EXPECT_THAT(pixels_of(sprite, 2), ElementsAre(red, blue));
}

TEST_F(AsepritePicture, ALinkedCelHasItsOwnPlaceAndOpacity) {
    const std::string sprite =
        file({.size = {2, 1}},
             {{{layer(), dot({}, red)}}, {{linked_cel({.at = {1, 0}, .opacity = 9}, 0)}}, {}});
    EXPECT_THAT(pixels_of(sprite, 1), ElementsAre(0, rgba(255, 0, 0, 9)));
    EXPECT_THAT(pixels_of(sprite, 2), ElementsAre(0, 0));
}

TEST_F(AsepritePicture, EveryBlendModeOverOpaquePartlyClearAndClearBackdrops) {
    struct Case {
        BlendMode mode;
        Pixel both_opaque;
        Pixel both_partly_clear;
    };
    const std::vector<Case> cases{
        {BlendMode::normal, rgba(90, 30, 220), rgba(106, 40, 196, 232)},
        {BlendMode::multiply, rgba(71, 12, 43), rgba(93, 28, 78, 232)},
        {BlendMode::screen, rgba(219, 118, 227), rgba(192, 98, 201, 232)},
        {BlendMode::overlay, rgba(184, 24, 86), rgba(169, 36, 106, 232)},
        {BlendMode::darken, rgba(90, 30, 50), rgba(106, 40, 82, 232)},
        {BlendMode::lighten, rgba(200, 100, 220), rgba(179, 87, 196, 232)},
        {BlendMode::colour_dodge, rgba(255, 113, 255), rgba(216, 95, 220, 232)},
        {BlendMode::colour_burn, rgba(99, 0, 17), rgba(111, 20, 61, 232)},
        {BlendMode::hard_light, rgba(141, 24, 199), rgba(140, 36, 182, 232)},
        {BlendMode::soft_light, rgba(187, 54, 96), rgba(171, 56, 113, 232)},
        {BlendMode::difference, rgba(110, 70, 170), rgba(119, 67, 163, 232)},
        {BlendMode::exclusion, rgba(148, 106, 184), rgba(145, 90, 172, 232)},
        {BlendMode::hue, rgba(141, 93, 243), rgba(140, 82, 212, 232)},
        {BlendMode::saturation, rgba(220, 93, 30), rgba(192, 82, 69, 232)},
        {BlendMode::colour, rgba(142, 90, 255), rgba(140, 81, 220, 232)},
        {BlendMode::luminosity, rgba(138, 46, 0), rgba(138, 51, 49, 232)},
        {BlendMode::addition, rgba(255, 130, 255), rgba(216, 106, 220, 232)},
        {BlendMode::subtract, rgba(110, 70, 0), rgba(119, 67, 49, 232)},
        {BlendMode::divide, rgba(255, 255, 58), rgba(216, 191, 87, 232)},
    };
    ASSERT_EQ(std::ssize(cases), aseprite::blend_mode_count);
    const std::string back = dwords({rgba(200, 100, 50), rgba(200, 100, 50, 150), 0, green});
    const std::string top =
        dwords({rgba(90, 30, 220), rgba(90, 30, 220, 200), red, rgba(9, 9, 9, 0)});
    for (const auto& [mode, both_opaque, both_partly_clear] : cases) {
        const int blend = static_cast<int>(mode);
        EXPECT_THAT(pixels_of(still({.size = {4, 1}},
                                    {layer(), layer({.blend = blend}), cel({}, {4, 1}, back),
                                     cel({.layer = 1}, {4, 1}, top)})),
                    ElementsAre(both_opaque, both_partly_clear, red, green))
            << "mode " << blend;
    }
}

TEST_F(AsepritePicture, LayerOpacityCountsOnlyIfTheHeaderSaysSo) {
    const std::vector<std::string> chunks{layer({.opacity = 128}), dot({.opacity = 100}, red)};
    EXPECT_THAT(pixels_of(still({}, chunks)), ElementsAre(rgba(255, 0, 0, 50)));
    EXPECT_THAT(pixels_of(still({.flags = 0}, chunks)), ElementsAre(rgba(255, 0, 0, 100)));
}

TEST_F(AsepritePicture, HiddenAndReferenceLayersAndHiddenGroupsAreLeftOut) {
    EXPECT_THAT(pixels_of(still({.size = {4, 1}},
                                {layer({.flags = hidden}), layer({.flags = reference}),
                                 group({.flags = hidden}), group({.depth = 1}), layer({.depth = 2}),
                                 layer(), dot({0, {0, 0}}, red), dot({1, {1, 0}}, red),
                                 dot({4, {2, 0}}, red), dot({5, {3, 0}}, green)})),
                ElementsAre(0, 0, 0, green));
}

TEST_F(AsepritePicture, GroupsAreFlattenedFirstOnlyIfTheHeaderSaysSo) {
    const std::vector<std::string> chunks{layer(),
                                          group({.blend = 1}),
                                          group({.depth = 1, .opacity = 51}),
                                          layer({.depth = 2}),
                                          layer({.depth = 2}),
                                          cel({}, Image({2, 1}, yellow)),
                                          dot({3, {1, 0}}, green),
                                          dot({4, {1, 0}}, magenta)};
    EXPECT_THAT(pixels_of(still({.size = {2, 1}}, chunks)), ElementsAre(yellow, magenta));
    EXPECT_THAT(pixels_of(still({.size = {2, 1}, .flags = 3}, chunks)),
                ElementsAre(yellow, rgba(255, 204, 0)));
}

TEST_F(AsepritePicture, AZIndexMovesACelByLayersAndWinsATie) {
    const auto top_of = [&](int flags, int lower_z, int upper_z) {
        return pixels_of(still(
            {}, {layer({.flags = flags}), layer({.flags = hidden}), layer(),
                 dot({.z_index = lower_z}, red), dot({.layer = 2, .z_index = upper_z}, green)}))[0];
    };
    EXPECT_EQ(top_of(visible, 1, 0), green);
    EXPECT_EQ(top_of(visible, 2, 0), red);
    EXPECT_EQ(top_of(visible, 0, -1), green);
    EXPECT_EQ(top_of(visible, 0, -2), red);
    EXPECT_EQ(top_of(background, 0, -9), green);
}

TEST_F(AsepritePicture, TilesFlipInAllEightWays) {
    const std::string tiles = tileset({2, 2}, 2, dwords({0, 0, 0, 0, red, green, blue, white}), 7);
    const auto shown = [&](std::uint32_t tile) {
        return pixels_of(
            still({.size = {2, 2}}, {tiles, tilemap_layer(7), tilemap_cel({}, {1, 1}, {tile})}));
    };
    EXPECT_THAT(shown(1), ElementsAre(red, green, blue, white));
    EXPECT_THAT(shown(1 | flip_x), ElementsAre(green, red, white, blue));
    EXPECT_THAT(shown(1 | flip_y), ElementsAre(blue, white, red, green));
    EXPECT_THAT(shown(1 | flip_x | flip_y), ElementsAre(white, blue, green, red));
    EXPECT_THAT(shown(1 | transpose), ElementsAre(red, blue, green, white));
    EXPECT_THAT(shown(1 | transpose | flip_x), ElementsAre(blue, red, white, green));
    EXPECT_THAT(shown(1 | transpose | flip_y), ElementsAre(green, white, red, blue));
    EXPECT_THAT(shown(1 | transpose | flip_x | flip_y), ElementsAre(white, green, blue, red));
    EXPECT_THAT(shown(2), ElementsAre(0, 0, 0, 0));
}

TEST_F(AsepritePicture, ATilemapIsClippedInMidTile) {
    EXPECT_THAT(pixels_of(still(
                    {.size = {4, 1}},
                    {tileset({2, 1}, 3, dwords({0, 0, red, green, blue, white})), tilemap_layer(),
                     tilemap_cel({.at = {-1, -1}}, {3, 2}, {2, 2, 2, 1, 0, 2})})),
                ElementsAre(green, 0, 0, blue));
}

TEST_F(AsepritePicture, ATilesetMayBeTallerThanAnImage) {
    std::vector<Pixel> tiles(40'000);
    tiles.back() = red;
    EXPECT_THAT(pixels_of(still({}, {tileset({1, 1}, 40'000, dwords(tiles)), tilemap_layer(),
                                     tilemap_cel({}, {1, 1}, {39'999})})),
                ElementsAre(red));
}

TEST_F(AsepritePicture, UnknownChunksAreSkippedQuietly) {
    EXPECT_THAT(
        pixels_of(still({}, {chunk(0x7777, "new"), colour_profile(1), layer(), dot({}, red)})),
        ElementsAre(red));
    EXPECT_THAT(warnings(), IsEmpty());
}

TEST_F(AsepritePicture, WhatIsNotSupportedIsNamed) {
    EXPECT_THAT(
        pixels_of(still(
            {.pixel = {2, 1}},
            {colour_profile(2), colour_profile(1, 1), tileset({1, 1}, 2, ""), layer({.blend = 19}),
             layer({.kind = 3}), tilemap_layer(), layer(), dot({}, red), dot({.layer = 1}, green),
             tilemap_cel({.layer = 2}, {1, 1}, {1}), cel_of_kind({.layer = 3}, 4, "")})),
        ElementsAre(red));
    EXPECT_THAT(
        warnings(),
        ElementsAre(HasSubstr("aspect ratio of 2:1"), HasSubstr("ICC"), HasSubstr("gamma"),
                    HasSubstr("'Tiles' is kept in another file"), HasSubstr("blend mode 19"),
                    HasSubstr("is of kind 3"), HasSubstr("cels of kind 4")));
}

TEST_F(AsepritePicture, ServesAsATilesetImage) {
    Scene scene({2, 1});
    const Image art = paint({32, 16}, [](int x, int) { return x < 16 ? red : green; });
    scene.files().write("tiles.aseprite",
                        file({.size = art.size}, {{{layer(), cel({}, art)}}, {}}));
    scene
        .raw(
            R"(<tileset firstgid="1" tilewidth="16" tileheight="16"><image source="tiles.aseprite"/></tileset>)")
        .layer("Ground", {{0, 0, 2}, {1, 0, 1}});
    EXPECT_EQ(render(scene.save(), true),
              paint({32, 16}, [](int x, int) { return x < 16 ? green : red; }));
}

}  // namespace
}  // namespace lintel::test
