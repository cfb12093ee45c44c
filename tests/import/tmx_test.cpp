#include <fmt/format.h>

#include "support/check.hpp"
#include "support/encodings.hpp"

namespace lintel::test {
namespace {

/// Every pixel differs, so any flip or slip shows.
Image gradient(Size size) {
    return paint(size, [](int x, int y) { return rgba(x * 3, y * 3, 200); });
}

Image flat(const Scene& scene) {
    return render(scene.save(), true);
}

TEST(Tmx, EveryEncodingGivesTheSameTiles) {
    const std::vector<Gid> gids{1, 0, 2 | 1U << 31U, 4, 3, 1};
    const auto draw = [](const std::string& data) {
        Scene scene({3, 2});
        scene.sheet(gradient({32, 32}), {16, 16});
        return flat(scene.raw(fmt::format(R"(<layer width="3" height="2">{}</layer>)", data)));
    };
    const Image expected =
        draw(fmt::format("<data encoding=\"csv\">\n{}\n</data>", fmt::join(gids, ",")));
    EXPECT_EQ(expected.at(0, 16), gradient({32, 32}).at(16, 16));
    EXPECT_EQ(expected.at(16, 0), 0U);
    EXPECT_EQ(
        draw(fmt::format(R"(<data><tile gid="{}"/></data>)", fmt::join(gids, R"("/><tile gid=")"))),
        expected);
    for (const char* compression : {"", "zlib", "gzip", "zstd"}) {
        EXPECT_EQ(draw(fmt::format("<data encoding=\"base64\" compression=\"{}\">\n  {}\n</data>",
                                   compression, encode_tiles(gids, compression))),
                  expected)
            << compression;
    }
}

TEST(Tmx, MarginsAndSpacingAreSkipped) {
    Scene scene({2, 1});
    const Image sheet = gradient({41, 41});
    scene.sheet(sheet, {16, 16}, "", R"(margin="3" spacing="2")");
    const Image picture = flat(scene.layer("", {{0, 0, 1}, {1, 0, 4}}));
    EXPECT_EQ(picture.cropped({0, 0, 16, 16}), sheet.cropped({3, 3, 19, 19}));
    EXPECT_EQ(picture.cropped({16, 0, 32, 16}), sheet.cropped({21, 21, 37, 37}));
}

TEST(Tmx, OversizedTilesRiseFromTheCellsBottomLeftPlusTheirOffset) {
    Scene scene({6, 6});
    const Image tile = gradient({24, 40});
    scene.layer("", {{1, 3, scene.sheet(tile, tile.size, R"(<tileoffset x="-4" y="6"/>)")}});
    EXPECT_EQ(flat(scene).cropped({12, 30, 36, 70}), tile);
}

TEST(Tmx, AllSixteenFlagCombinationsInALayerAndOnAnObject) {
    const Image tile = gradient({16, 16});
    for (Gid flags = 0; flags < 16; ++flags) {
        const Image expected = paint(tile.size, [&](int x, int y) {
            if ((flags & 8U) != 0) x = 15 - x;
            if ((flags & 4U) != 0) y = 15 - y;
            return (flags & 2U) != 0 ? tile.at(y, x) : tile.at(x, y);
        });
        Scene scene({2, 1});
        const Gid gid = scene.tile(tile) | flags << 28U;
        scene.layer("", {{0, 0, gid}}).objects(tile_object(gid, "", 16, 16));
        for (const bool is_flat : {true, false}) {
            const Image picture = render(scene.save(), is_flat);
            EXPECT_EQ(picture.cropped({0, 0, 16, 16}), expected) << flags;
            EXPECT_EQ(picture.cropped({16, 0, 32, 16}), expected) << flags;
        }
    }
}

TEST(Tmx, AnimatedTilesFollowTheirDurations) {
    Scene scene({4, 4});
    const std::string animation =
        R"(<tile id="0"><animation><frame tileid="1" duration="100"/><frame tileid="2" duration="250"/></animation></tile>)";
    const std::vector<Pixel> colours{red, green, blue};
    const Gid water = scene.sheet(paint({48, 16}, [&](int x, int) { return colours[x / 16]; }),
                                  {16, 16}, animation);
    Game game =
        scene.layer("", {{0, 0, water}}).objects(tile_object(water, "", 48, 16)).open_whole();
    for (const auto& [script, colour] : {std::pair{"", green},
                                         {"none:5", green},
                                         {"none:1", blue},
                                         {"none:14", blue},
                                         {"none:1", green}}) {
        hold(game, script);
        EXPECT_EQ(screenshot(game).at(0, 0), colour) << game.tick();
        EXPECT_EQ(screenshot(game).at(48, 0), colour) << game.tick();
    }
}

TEST(Tmx, GroupsPassOnOffsetOpacityAndVisibility) {
    Scene scene({4, 4});
    const Gid tile = scene.plain_tile(white);
    scene.raw(R"(<group offsetx="4" opacity="0.5"><group offsety="8">)")
        .layer("", {{0, 0, tile}}, {}, R"(offsetx="1" opacity="0.5")");
    scene.objects(point("npc", "guard", 40, 20))
        .raw(R"(</group></group><group visible="0">)")
        .layer("", {{0, 3, tile}})
        .raw("</group>");
    Game game = scene.open_whole({.spawn = Spot{56, 60}});
    const Image frame = screenshot(game);
    EXPECT_EQ(frame.at(5, 8), rgba(64, 64, 64));
    EXPECT_EQ(frame.at(4, 8), black);
    EXPECT_EQ(frame.at(5, 7), black);
    EXPECT_EQ(frame.at(0, 50), black);
    EXPECT_EQ(where(actor_named(game, "guard")), (Point{44, 28}));
}

TEST(Tmx, EachPathIsRelativeToTheFileThatNamesIt) {
    const Scratch files;
    files.write("art/tiles.png", Image({16, 16}, green));
    files.write(
        "sets/deep/tiles.tsx",
        R"(<tileset tilewidth="16" tileheight="16"><image source="../../art/tiles.png"/></tileset>)");
    const std::string map =
        files.write("maps/field.tmx", R"(<map width="1" height="1" tilewidth="16" tileheight="16">
        <tileset firstgid="7" source="../sets/deep/tiles.tsx"/><layer><data encoding="csv">7</data></layer></map>)");
    EXPECT_EQ(render(map, true), Image({16, 16}, green));
    EXPECT_EQ(open_game(map).map(), "field.tmx");
}

TEST(Tmx, ClassAndTypeAreOneFieldAndATilePassesItsOn) {
    Scene scene;
    scene.files().write("guard.png", Image({16, 16}, red));
    scene.raw(
        R"(<tileset firstgid="1"><tile id="4" class="NPC"><image source="guard.png"/></tile></tileset>)");
    scene.objects(
        R"(<object name="v1.8" type="npc" x="20" y="20"/><object name="v1.9" class="npc" x="50" y="20"/>
                     <object name="by_tile" gid="5" x="72" y="20"/><object name="overruled" type="prop" gid="5" x="99" y="20"/>
                     <object x="9" y="99"><properties><property name="kind" type="npc" value="1"/></properties></object>)");
    std::vector<std::string> actors;
    for (const ActorInfo& actor : scene.open().actors())
        actors.push_back(fmt::format("{} {},{}", actor.name, actor.x, actor.y));
    EXPECT_THAT(actors, ElementsAre("v1.8 20,20", "v1.9 50,20", "by_tile 80,20"));
}

TEST(Tmx, TileObjectsLandWhereTheEditorShowsThemUnderEachAlignment) {
    const std::map<std::string, Point> corners{
        {"unspecified", {32, 32}}, {"topleft", {32, 64}},    {"top", {24, 64}},
        {"topright", {16, 64}},    {"left", {32, 48}},       {"center", {24, 48}},
        {"right", {16, 48}},       {"bottomleft", {32, 32}}, {"bottom", {24, 32}},
        {"bottomright", {16, 32}}};
    const Image tile = gradient({16, 32});
    for (const auto& [alignment, corner] : corners) {
        Scene scene({8, 8});
        const Gid gid = scene.tile(tile, "", fmt::format(R"(objectalignment="{}")", alignment));
        scene.objects(tile_object(gid, "tile", 32, 64, "npc") +
                      box("npc", {32, 64, 48, 96}, "rectangle", {{"z", "-1"}}));
        EXPECT_EQ(flat(scene).cropped(Rect::at(corner, tile.size)), tile) << alignment;
        EXPECT_EQ(render(scene.save(), false).cropped(Rect::at(corner, tile.size)), tile)
            << alignment;
        EXPECT_EQ(where(actor_named(scene.open(), "tile")), (corner + Point{8, 32})) << alignment;
        EXPECT_EQ(where(actor_named(scene.open(), "rectangle")), (Point{40, 96}));
    }
}

TEST(Tmx, TileObjectsScaleAndTurn) {
    Scene scene({8, 8});
    const Image tile = gradient({8, 4});
    scene.tile(tile);
    scene.objects(
        R"(<object gid="1" x="10" y="20" width="24" height="8"/><object gid="1" x="60" y="60" rotation="90"/>)");
    const Image picture = flat(scene);
    EXPECT_EQ(picture.cropped({10, 12, 34, 20}),
              paint({24, 8}, [&](int x, int y) { return tile.at(x / 3, y / 2); }));
    EXPECT_EQ(picture.cropped({60, 60, 64, 68}),
              paint({4, 8}, [&](int x, int y) { return tile.at(y, 3 - x); }));
}

TEST(Tmx, AnInfiniteMapEndsWhereItsChunksDo) {
    Scene scene({1, 1}, R"(infinite="1")");
    std::vector<Gid> gids(256);
    gids[0] = scene.plain_tile(green);
    scene.raw(fmt::format(
        R"(<layer><data encoding="csv"><chunk x="-32" y="-16" width="16" height="16">{0}</chunk>
                             <chunk x="0" y="0" width="16" height="16">{0}</chunk></data></layer>)",
        fmt::join(gids, ",")));
    Game game = scene.open();
    EXPECT_EQ(hold(game, "right+down:999"), (Point{251, 256}));
    EXPECT_EQ(hold(game, "left+up:999"), (Point{-507, -244}));
    EXPECT_EQ(game.camera(), (Point{-512, -256}));
    EXPECT_EQ(screenshot(game).at(15, 15), green);
}

}  // namespace
}  // namespace lintel::test
