#include <nlohmann/json.hpp>

#include "import/ldtk/assignments.hpp"
#include "support/check.hpp"
#include "support/session.hpp"

namespace lintel::test {
namespace {

using Json = nlohmann::json;

Json parse(std::string_view text) {
    return Json::parse(text);
}

/// Tile 0 is an L, red down its left and green along its bottom. Tiles 1 and 2 are blue and white.
Pixel sheet_pixel(int x, int y) {
    if (x >= 16) return x < 32 ? blue : white;
    if (x < 4) return red;
    return y >= 12 ? green : 0;
}

class Ldtk : public testing::Test {
protected:
    Ldtk() { files.write("tiles.png", paint({48, 16}, sheet_pixel)); }

    Json& level() { return project["levels"][0]; }

    /// Adds a layer on top, with its definition.
    Json& add_layer(const char* name, const char* type, std::string_view members,
                    std::string_view definition = "{}") {
        Json layer = {{"__identifier", name},
                      {"__type", type},
                      {"__gridSize", 16},
                      {"__tilesetDefUid", 1},
                      {"layerDefUid", ++last_uid_}};
        layer.update(parse(members));
        project["defs"]["layers"].push_back(parse(definition));
        project["defs"]["layers"].back()["uid"] = last_uid_;
        Json& layers = level()["layerInstances"];
        return *layers.insert(layers.begin(), layer);
    }
    Json& add_tiles(std::string_view tiles, std::string_view definition = "{}") {
        return add_layer("Tiles", "Tiles", fmt::format(R"({{"gridTiles": [{}]}})", tiles),
                         definition);
    }
    Json& add_entities(std::string_view entities) {
        return add_layer("Things", "Entities",
                         fmt::format(R"({{"entityInstances": [{}]}})", entities));
    }

    std::string save() const { return files.write("game.ldtk", project.dump(1)); }
    Image flat() const { return render(save(), true); }

    Scratch files;
    Json project = parse(R"({"jsonVersion": "1.5.3", "worldLayout": "Free",
        "defs": {"tilesets": [{"uid": 1, "identifier": "Sheet", "relPath": "tiles.png", "tileGridSize": 16}]},
        "levels": [{"identifier": "Field", "pxWid": 64, "pxHei": 32, "layerInstances": []}]})");

private:
    int last_uid_ = 1;
};

TEST_F(Ldtk, FlipBitsMirrorLeftRightThenTopBottom) {
    for (const char* list : {"gridTiles", "autoLayerTiles"}) {
        level()["layerInstances"].clear();
        Json& layer = add_layer("Tiles", "AutoLayer", "{}");
        for (int flips = 0; flips < 4; ++flips)
            layer[list].push_back({{"px", {flips * 16, 0}}, {"src", {0, 0}}, {"f", flips}});
        EXPECT_EQ(flat().cropped({0, 0, 64, 16}),
                  paint({64, 16},
                        [](int x, int y) {
                            return sheet_pixel((x / 16 & 1) != 0 ? 15 - x % 16 : x % 16,
                                               (x / 16 & 2) != 0 ? 15 - y : y);
                        }))
            << list;
    }
}

TEST_F(Ldtk, TilesStackInOrderOnTheGridOrOffIt) {
    Json& layer = add_tiles(R"({"px": [0, 0], "src": [16, 0]}, {"px": [0, 0], "src": [0, 0]})");
    const Image stacked = paint(
        {16, 16}, [](int x, int y) { return sheet_pixel(x, y) != 0 ? sheet_pixel(x, y) : blue; });
    EXPECT_EQ(flat().cropped({0, 0, 16, 16}), stacked);

    layer["gridTiles"].push_back(parse(R"({"px": [21, -3], "src": [32, 0], "a": 0.5})"));
    layer["__pxTotalOffsetX"] = 2;
    for (const Image& picture : {flat(), render(save(), false)}) {
        EXPECT_EQ(picture.size, (Size{64, 32}));
        EXPECT_EQ(picture.cropped({2, 0, 18, 16}), stacked);
        EXPECT_EQ(picture.cropped({22, 12, 24, 14}).pixels,
                  (std::vector<Pixel>{0, rgba(255, 255, 255, 128), 0, 0}));
    }
}

TEST_F(Ldtk, LayersHaveTheirOwnGridOpacityAndVisibility) {
    project["defs"]["tilesets"].push_back(parse(
        R"({"uid": 9, "relPath": "tiles.png", "tileGridSize": 4, "padding": 1, "spacing": 2})"));
    add_tiles(R"({"px": [4, 8], "src": [19, 13]})")
        .update(parse(R"({"__gridSize": 4, "overrideTilesetUid": 9, "__opacity": 0.5})"));
    add_tiles(R"({"px": [0, 0], "src": [32, 0]})")["visible"] = false;
    EXPECT_EQ(flat(), paint({64, 32}, [](int x, int y) {
                  return Rect{4, 8, 8, 11}.contains(Point{x, y}) ? rgba(0, 0, 255, 128) : 0;
              }));
}

TEST_F(Ldtk, ATileLargerThanItsCellHangsFromThePivot) {
    add_tiles(R"({"px": [16, 16], "src": [16, 0]})",
              R"({"tilePivotX": 0.5, "tilePivotY": 1})")["__gridSize"] = 8;
    EXPECT_EQ(flat().cropped({12, 8, 28, 24}), Image({16, 16}, blue));
}

TEST_F(Ldtk, TheBackgroundIsCroppedScaledOrRepeated) {
    level().update(parse(R"({"__bgColor": "#ffff00", "bgRelPath": "tiles.png", "bgPos": "Contain",
        "__bgPos": {"topLeftPx": [8, 0], "scale": [2, 2], "cropRect": [24, 0, 16, 16]}})"));
    EXPECT_EQ(flat(), paint({64, 32}, [](int x, int) {
                  return x < 8 || x >= 40 ? yellow : x < 24 ? blue : white;
              }));
    level()["bgPos"] = "Repeat";
    EXPECT_EQ(flat().at(48, 16), red);
    project["exportLevelBg"] = false;
    EXPECT_EQ(flat(), Image({64, 32}, 0));
    EXPECT_EQ(render(save(), false).at(48, 16), red);
}

TEST_F(Ldtk, IntGridValuesAreWallsOrTerrainByNameOrGroup) {
    add_layer("Land", "IntGrid", R"({"intGridCsv": [1, 2, 3, 4, 0, 0, 0, 0]})",
              R"({"intGridValuesGroups": [{"uid": 1, "identifier": "Solid"}],
        "intGridValues": [{"value": 1, "identifier": "Walls"}, {"value": 2, "identifier": "rock", "groupUid": 1},
                          {"value": 3, "identifier": "Deep_water", "color": "#0000ff"}, {"value": 4, "identifier": null}]})");
    Session session = open_session(save());
    const Map& map = session.world().map();
    EXPECT_EQ(map.floors[0].clearance({60, 0, 64, 4}, Facing::left, 99), 28);
    EXPECT_TRUE(map.floors[0].blocks({0, 0, 1, 1}));
    EXPECT_EQ(map.terrain.at(0, {32, 15}), "deep_water");
    EXPECT_EQ(map.terrain.at(0, {48, 15}), "");
    EXPECT_EQ(map.terrain.at(1, {32, 15}), "");
    EXPECT_EQ(map.terrain.kind_of(map.terrain.patch_at(0, {32, 15}).value()).ground.hazard,
              Hazard::swim);

    EXPECT_EQ(render(save(), false).at(32, 0), blue);
    EXPECT_EQ(flat().at(32, 0), 0U);
    add_tiles(R"({"px": [0, 0], "src": [0, 0]})");
    EXPECT_EQ(render(save(), false).at(32, 0), 0U);
}

TEST_F(Ldtk, ACollisionLayersValuesBlockAndItsAutoTilesOnlyShow) {
    add_layer(
        "Collisions", "IntGrid",
        R"({"intGridCsv": [0, 0, 0, 7, 0, 0, 0, 7], "autoLayerTiles": [{"px": [32, 0], "src": [16, 0]}]})");
    Game game = open_game(save(), {.spawn = Spot{8, 20}, .view = Size{64, 32}});
    EXPECT_EQ(screenshot(game).at(40, 0), blue);
    EXPECT_EQ(hold(game, "right:99").x, 43);
}

TEST_F(Ldtk, EnumTagsAndNotesAreTheTilesAndLayersProperties) {
    project["defs"]["tilesets"][0].update(parse(
        R"({"enumTags": [{"enumValueId": "Wall", "tileIds": [1]}], "customData": [{"tileId": 2, "data": "note\nterrain = sand"}]})"));
    add_tiles(R"({"px": [0, 0], "src": [16, 0]}, {"px": [16, 0], "src": [32, 0]})",
              R"({"doc": "z = -1"})");
    const Session session = open_session(save());
    EXPECT_TRUE(session.world().map().floors[-1].blocks({0, 0, 1, 1}));
    EXPECT_FALSE(session.world().map().floors[0].blocks({0, 0, 1, 1}));
    EXPECT_EQ(session.world().map().terrain.at(-1, {16, 0}), "sand");
}

TEST_F(Ldtk, ALayersDocumentationMayHoldSeveralPropertiesOnALine) {
    add_tiles(R"({"px": [16, 0], "src": [32, 0]})", R"({"doc": "z = -1, terrain = sand"})");
    EXPECT_EQ(open_session(save()).world().map().terrain.at(-1, {16, 0}), "sand");
}

TEST(LdtkAssignments, AreSplitOnlyWhereAnotherNameBegins) {
    const auto read = [](std::string_view text) {
        std::string found;
        for (const auto& [name, value] : ldtk::assignments_in(text))
            found += fmt::format("<{}|{}>", name, value);
        return found;
    };
    for (const char* text : {"z = 1; sort = y", "z=1,sort=y", "z=1 sort=y", " z = 1 ;sort = y; ",
                             "z = 1\r\nsort = y", "The bridge. z = 1, sort = y"})
        EXPECT_EQ(read(text), "<z|1><sort|y>") << text;
    EXPECT_EQ(read("drops = heart 10%, coin 20%, mood = calm"),
              "<drops|heart 10%, coin 20%><mood|calm>");
    EXPECT_EQ(read("my rule = 2 + x = y,"), "<my rule|2 + x = y,>");
    EXPECT_EQ(read(R"(note = "a, b = c"; Z = 2)"), R"(<note|"a, b = c"><Z|2>)");
    EXPECT_EQ(read("sort =; z = 1"), "<sort|><z|1>");
    EXPECT_EQ(read("a == z = =,="), "<a|= z = =,=>");
    EXPECT_EQ(read("Only words"), "");
}

TEST_F(Ldtk, TilesAreNumberedWithinBothPaddings) {
    files.write("tiles.png", Image({34, 34}, red));
    project["defs"]["tilesets"][0].update(
        parse(R"({"padding": 1, "enumTags": [{"enumValueId": "Wall", "tileIds": [2]}]})"));
    add_tiles(R"({"px": [48, 0], "src": [1, 17]})");
    EXPECT_TRUE(open_session(save()).world().map().floors[0].blocks({48, 0, 49, 1}));
}

TEST_F(Ldtk, AnEntityKeepsItsSizeUnderAnUncroppedTileAndTakesThatTilesTags) {
    project["defs"]["tilesets"][0]["enumTags"] =
        parse(R"([{"enumValueId": "Wall", "tileIds": [1]}])");
    project["defs"]["entities"] = parse(R"([{"uid": 5, "tileRenderMode": "FullSizeUncropped"}])");
    add_entities(
        R"({"__identifier": "Post", "defUid": 5, "px": [40, 32], "__pivot": [0.5, 1], "width": 4, "height": 32,
        "__tile": {"tilesetUid": 1, "x": 16, "y": 0, "w": 16, "h": 16}})");
    Game game = open_game(save(), {.spawn = Spot{8, 12}});
    EXPECT_EQ(hold(game, "right:99").x, 33);
    EXPECT_EQ(render(save(), false), paint({64, 32}, [](int x, int y) {
                  return Rect{32, 16, 48, 32}.contains(Point{x, y}) ? blue : 0;
              }));
}

TEST_F(Ldtk, AnEntityStandsAtItsBottomCentreWhateverItsPivot) {
    add_entities(
        R"({"__identifier": "Player", "px": [8, 8], "__pivot": [0.5, 0.5], "width": 16, "height": 16},
        {"__identifier": "NPC", "px": [60, 30], "__pivot": [1, 1], "width": 20, "height": 8, "fieldInstances": [
         {"__identifier": "Facing", "__value": "Up"}, {"__identifier": "z", "__value": null}, {"__identifier": "route", "__value": [{"cx": 1}]}]})");
    Game game = open_game(save());
    EXPECT_EQ(warnings_of(game), "");
    EXPECT_EQ(where(game.hero()), (Point{8, 16}));
    EXPECT_EQ(where(actor_named(game, "NPC")), (Point{50, 30}));
    EXPECT_EQ(actor_named(game, "NPC").facing, Facing::up);
}

TEST_F(Ldtk, PointsAreAPathInTheLayersOwnGrid) {
    add_entities(
        R"({"__identifier": "Player", "px": [56, 16], "__pivot": [0.5, 1], "width": 8, "height": 8},
        {"__identifier": "NPC", "px": [12, 32], "__pivot": [0.5, 1], "width": 16, "height": 32, "fieldInstances": [
         {"__identifier": "path", "__value": [{"cx": 4, "cy": 3}]}, {"__identifier": "wait", "__value": 99}]})")
        ["__gridSize"] = 8;
    Game game = open_game(save());
    hold(game, "none:200");
    EXPECT_EQ(where(actor_named(game, "NPC")), (Point{36, 32}));
}

TEST_F(Ldtk, ReferencesWireThingsAndLeadDoorsToLevelsAtAnyDepth) {
    add_entities(R"({"__identifier": "Player", "px": [0, 0], "width": 16, "height": 16},
        {"__identifier": "Plate", "px": [16, 0], "width": 16, "height": 16, "fieldInstances": [
         {"__identifier": "target", "__value": [{"entityIid": "a-door"}]}, {"__identifier": "stays", "__value": true}]},
        {"__identifier": "Door", "iid": "a-door", "px": [48, 0], "width": 16, "height": 16, "fieldInstances": [
         {"__identifier": "to", "__value": {"entityIid": "a-spot"}}]})");
    Json cellar = level();
    cellar.update(parse(R"({"identifier": "Cellar", "worldDepth": -1})"));
    cellar["layerInstances"][0]["entityInstances"] = parse(
        R"([{"__identifier": "Spot", "iid": "a-spot", "px": [16, 16], "width": 16, "height": 16}])");
    project["levels"].push_back(cellar);
    Game game = open_game(save());
    EXPECT_EQ(hold(game, "right:35 none:40"), (Point{24, 32}));
    EXPECT_EQ(game.map(), "Cellar");
    EXPECT_EQ(warnings_of(game), "");
}

TEST_F(Ldtk, AnEntitysTileFillsItAsItsModeSays) {
    add_entities(
        R"({"__identifier": "Chest", "defUid": 5, "px": [0, 0], "width": 32, "height": 16, "__tile": {"tilesetUid": 1, "x": 0, "y": 0, "w": 16, "h": 16}})");
    const auto red_columns = [&](const char* mode) {
        project["defs"]["entities"] = {
            {{"uid", 5}, {"tileRenderMode", mode}, {"nineSliceBorders", {2, 2, 2, 2}}}};
        const Image picture = render(save(), false);
        std::string row;
        for (int x = 0; x < 32; x += 2) row += picture.at(x, 0) == red ? '#' : '.';
        return row;
    };
    EXPECT_EQ(red_columns("FitInside"), "##..............");
    EXPECT_EQ(red_columns("Stretch"), "####............");
    EXPECT_EQ(red_columns("Cover"), "####............");
    EXPECT_EQ(red_columns("Repeat"), "##......##......");
    EXPECT_EQ(red_columns("NineSlice"), "##.....#.....#..");
    EXPECT_EQ(flat(), Image({64, 32}, 0));
}

TEST_F(Ldtk, PathsInASeparateLevelFileAreRelativeToTheProject) {
    files.write("me.png", Image({4, 4}, yellow));
    add_entities(
        R"({"__identifier": "Hero", "px": [0, 0], "fieldInstances": [{"__identifier": "sprite", "__value": "me.png"}]})");
    const std::string level_file = files.write("game/Field.ldtkl", level().dump());
    level().update(parse(R"({"layerInstances": null, "externalRelPath": "game/Field.ldtkl"})"));
    EXPECT_EQ(render(save(), false).at(8, 15), yellow);
    EXPECT_THAT(error_of(level_file), HasSubstr("name the project, with --level Field"));
}

TEST_F(Ldtk, LevelsThatTouchInOneWorldAndAtOneDepthAdjoin) {
    add_entities(R"({"__identifier": "Hero", "px": [24, 8]})");
    const Json levels = {
        parse(
            R"({"identifier": "East", "worldX": 64, "pxWid": 32, "pxHei": 32, "__bgColor": "#0000ff"})"),
        level(),
        parse(
            R"({"identifier": "Loft", "worldX": -32, "worldDepth": 1, "pxWid": 32, "pxHei": 32})")};
    project["worlds"] = {
        parse(R"({"identifier": "Row", "worldLayout": "LinearHorizontal", "levels": [
        {"identifier": "East", "worldX": -1, "pxWid": 20, "pxHei": 20}, {"identifier": "Next", "worldX": -1, "pxWid": 20, "pxHei": 20}]})"),
        {{"identifier", "Land"}, {"worldLayout", "GridVania"}, {"levels", levels}}};
    project["levels"].clear();
    Game game = open_game(save());
    EXPECT_EQ(hold(game, "left:99"), (Point{5, 24}));
    EXPECT_EQ(game.map(), "Field");
    EXPECT_EQ(hold(game, "right:69"), (Point{10, 24}));
    EXPECT_EQ(game.map(), "East");

    game = open_game(save(), {.settings = {"game.level=row"}});
    EXPECT_EQ(hold(game, "right:99").x, 15);
    EXPECT_EQ(flat().size, (Size{128, 32}));
    EXPECT_EQ(render(save(), {.level = "Row"}).size, (Size{72, 20}));
    EXPECT_EQ(render(save(), {.level = "Land/East"}), Image({32, 32}, blue));
    const std::string starting_in_row =
        files.write("lintel.toml", "format = 1\n[game]\nstart = 'game.ldtk'\nlevel = 'Row'\n");
    EXPECT_EQ(render(starting_in_row, false).size, (Size{72, 20}));
    EXPECT_THAT(error_of(save(), {.settings = {"game.level=Moon"}}),
                HasSubstr("there is no level 'Moon'; choose one of: 'East', 'Next'"));
}

TEST_F(Ldtk, WhatIsNotSupportedIsNamed) {
    project["defs"]["tilesets"].push_back(
        parse(R"({"uid": 9, "identifier": "Icons", "embedAtlas": "LdtkIcons"})"));
    add_tiles(R"({"px": [0, 0], "src": [0, 0]})",
              R"({"parallaxFactorX": 0.5, "parallaxScaling": true})")["__tilesetDefUid"] = 9;
    add_layer("Mist", "Volume", "{}");
    Game game = open_game(files.write("game.json", project.dump()));
    EXPECT_THAT(warnings_of(game), AllOf(HasSubstr("'Icons' is LDtk's built-in icons"),
                                         HasSubstr("parallax scaling is not supported"),
                                         HasSubstr("layer 'Mist' is of type 'Volume'")));
}

TEST_F(Ldtk, FaultsAreNamedWithAPlace) {
    add_layer(
        "Land", "IntGrid",
        R"({"intGridCsv": [0, 0, 0, 0, 0, 0, 0, 0], "gridTiles": [{"px": [0, 0], "src": [0, 0]}]})");
    const Json sound = project;
    for (const auto& [pointer, value, cause] : std::initializer_list<std::array<const char*, 3>>{
             {"/jsonVersion", R"("0.9.3")", "save it again from a newer LDtk"},
             {"/defs", "null", "this is not an LDtk project"},
             {"/levels", "[]", "the project has no levels"},
             {"/levels/0/pxWid", "2000000",
              "'pxWid' is '2000000'; make it a whole number within the limits"},
             {"/levels/0/layerInstances/0/__cHei", "1000000", "the map is too large"},
             {"/levels/0/layerInstances/0/__tilesetDefUid", "4",
              "make it the uid of one of the project's tilesets"},
             {"/levels/0/layerInstances/0/intGridCsv", "[1]",
              "layer 'Land' holds 1 values, but 4x2 cells need 8"},
             {"/levels/0/layerInstances/0/gridTiles/0/src", "[48, 0]",
              "tileset 'Sheet' has no tile at (48, 0)"},
             {"/levels/0/layerInstances/0/gridTiles/0/px", "[1]", "make it two numbers"}}) {
        project = sound;
        project[Json::json_pointer(pointer)] = parse(value);
        EXPECT_THAT(error_of(save()),
                    AllOf(testing::ContainsRegex("game.ldtk:[0-9]+: error: "), HasSubstr(cause)));
    }
}

TEST_F(Ldtk, ABackgroundHidesTheColoursOfAnIntGridEvenIfItIsNotExported) {
    project["exportLevelBg"] = false;
    level().update(parse(R"({"bgRelPath": "tiles.png", "bgPos": "Repeat"})"));
    const Image bare = render(save(), false);
    add_layer("Land", "IntGrid", R"({"intGridCsv": [1, 1, 1, 1, 1, 1, 1, 1]})",
              R"({"intGridValues": [{"value": 1, "color": "#123456"}]})");
    EXPECT_EQ(render(save(), false), bare);
}

}  // namespace
}  // namespace lintel::test
