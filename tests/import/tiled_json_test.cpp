#include <fmt/format.h>

#include "support/check.hpp"
#include "support/encodings.hpp"
#include "support/session.hpp"

namespace lintel::test {
namespace {

constexpr const char* sound_json_map = R"({"width": 2, "height": 2,
 "tilewidth": 16, "tileheight": 16,
 "tilesets": [{"firstgid": 1,
   "source": "tiles.tsj"}],
 "layers": [{"type": "tilelayer", "name": "Ground",
   "data": [1, 1,
            2, 1]},
  {"type": "objectgroup", "objects": []}]})";

constexpr const char* sound_json_tileset = R"({"tilewidth": 16, "tileheight": 16, "name": "tiles",
 "image": "tiles.png"})";

class TiledJson : public testing::Test {
protected:
    TiledJson() {
        files.write("tiles.png", paint({32, 16}, [](int x, int) { return x < 16 ? green : red; }));
        files.write("tiles.tsj", sound_json_tileset);
    }

    std::string map_with(std::string_view old_part, std::string_view new_part) const {
        return files.write("map.tmj", replaced(sound_json_map, old_part, new_part));
    }
    std::string map_with_objects(std::string_view objects) const {
        return map_with(R"("objects": [])", fmt::format(R"("objects": [{}])", objects));
    }

    const Image expected =
        paint({32, 32}, [](int x, int y) { return x < 16 && y >= 16 ? red : green; });
    Scratch files;
};

TEST_F(TiledJson, EveryEncodingGivesTheSameTilesWholeOrInChunks) {
    EXPECT_EQ(render(files.write("map.json", sound_json_map), true), expected);
    for (const char* compression : {"", "zlib", "gzip", "zstd"}) {
        const std::string data =
            fmt::format(R"("data": "{}")", encode_tiles({1, 1, 2, 1}, compression));
        const std::string chunks =
            fmt::format(R"("chunks": [{{"x": 0, "y": 0, "width": 2, "height": 2, {}}}])", data);
        for (const std::string& cells : {data, chunks}) {
            const std::string map =
                map_with(R"("data": [1, 1,
            2, 1])",
                         fmt::format(R"("encoding": "base64", "compression": "{}", {})",
                                     compression, cells));
            EXPECT_EQ(render(map, true), expected) << cells;
        }
    }
}

TEST_F(TiledJson, MixesWithXmlTilesetsAndTemplates) {
    files.write("tiles.tsx",
                R"(<tileset tilewidth="16" tileheight="16"><image source="tiles.png"/></tileset>)");
    EXPECT_EQ(render(map_with("tiles.tsj", "tiles.tsx"), true), expected);

    files.write(
        "red.tx",
        R"(<template><tileset firstgid="5" source="tiles.tsj"/><object gid="6"/></template>)");
    files.write("red.tj",
                R"({"tileset": {"firstgid": 5, "source": "tiles.tsx"}, "object": {"gid": 6}})");
    for (const char* name : {"red.tx", "red.tj"}) {
        const std::string json =
            map_with_objects(fmt::format(R"({{"template": "{}", "x": 16, "y": 16}})", name));
        const std::string xml = files.write(
            "map.tmx", fmt::format(R"(<map width="2" height="2" tilewidth="16" tileheight="16">
            <objectgroup><object template="{}" x="16" y="16"/></objectgroup></map>)",
                                   name));
        for (const std::string& map : {json, xml})
            EXPECT_EQ(render(map, true).cropped({16, 0, 32, 16}), Image({16, 16}, red)) << name;
    }
}

TEST_F(TiledJson, AnObjectOverridesItsTemplate) {
    files.write("guard.tj", R"({"object": {"name": "guard", "class": "npc", "properties": [
        {"name": "facing", "value": "left"}, {"name": "health", "value": 9}]}})");
    const Game game = open_game(map_with_objects(R"({"template": "guard.tj", "x": 8, "y": 12,
        "properties": [{"name": "health", "type": "int", "value": 2}]})"));
    EXPECT_EQ(actor_named(game, "guard").facing, Facing::left);
    EXPECT_EQ(actor_named(game, "guard").health, 2);
}

TEST_F(TiledJson, ReadsTheFormsOfTiled10) {
    files.write("tiles.tsj", replaced(sound_json_tileset, R"("name")",
                                      R"("tileproperties": {"1": {"solid": true}},
        "tiles": {"0": {"objectgroup": {"objects": [{"x": 15, "y": 0, "width": 1, "height": 1}]}}}, "name")"));
    const Session session = open_session(map_with_objects(R"({"type": "hero", "x": 6, "y": 14,
        "properties": {"facing": "up"}, "propertytypes": {"facing": "string"}})"));
    const WallMask& walls = session.world().map().floors[0];
    EXPECT_TRUE(walls.blocks({0, 16, 1, 17}));
    EXPECT_TRUE(walls.blocks({15, 0, 16, 1}));
    EXPECT_FALSE(walls.blocks({0, 0, 15, 16}));
    EXPECT_EQ(session.world().hero().facing, Facing::up);
}

TEST_F(TiledJson, ImageLayersRepeatAndTakeAColourKey) {
    const Image picture =
        render(map_with(R"("type": "objectgroup")", R"("type": "imagelayer", "image": "tiles.png",
        "repeatx": true, "offsetx": -8, "transparentcolor": "#00ff00")"),
               true);
    ASSERT_EQ(picture.size, (Size{40, 32}));
    EXPECT_EQ(picture.cropped({0, 0, 40, 1}), paint({40, 1}, [](int x, int) {
                  return x < 8 ? 0 : x < 16 || x >= 32 ? green : red;
              }));
}

TEST_F(TiledJson, FaultsAreNamedOnTheirOwnLine) {
    EXPECT_THAT(error_of(map_with(R"("tilewidth": 16)", R"("tilewidth": "wide")")),
                HasSubstr("map.tmj:2: error: the map's 'tilewidth' is 'wide'; make it"));
    EXPECT_THAT(error_of(map_with(R"("tilewidth": 16)", R"("tilewidth": [16])")),
                HasSubstr("map.tmj:2: error: the map's 'tilewidth' is '[...]'"));
    EXPECT_THAT(error_of(map_with("tiles.tsj", "gone.tsj")),
                HasSubstr("map.tmj:4: error: tileset 'gone.tsj' is missing"));
    EXPECT_THAT(error_of(map_with("2, 1]", "9, 1]")),
                HasSubstr("map.tmj:7: error: layer 'Ground', cell (0, 1): tile 9"));
    EXPECT_THAT(error_of(map_with("2, 1]", "2, null]")),
                HasSubstr("map.tmj:7: error: layer 'Ground' has 'null'"));
    EXPECT_THAT(error_of(map_with("2, 1]", "2]")),
                HasSubstr("map.tmj:6: error: layer 'Ground' holds 3 tiles"));
    EXPECT_THAT(error_of(map_with("2, 1]", "2, 1,]")),
                HasSubstr("map.tmj:7: error: the JSON is broken"));
    EXPECT_THAT(error_of(map_with("{", "// A note\n{")),
                HasSubstr("map.tmj:1: error: the JSON is broken"));
    EXPECT_THAT(error_of(map_with("objectgroup", "lake")),
                HasSubstr("map.tmj:8: error: 'type' is 'lake'"));
    EXPECT_THAT(error_of(files.path("tiles.tsj")),
                HasSubstr("expected a Tiled map, but this file holds 'tileset'"));
    EXPECT_THAT(error_of(files.write("other.json", R"({"name": "x"})")),
                HasSubstr("this is some other JSON"));
    EXPECT_THAT(error_of(files.write("deep.json", std::string(100'000, '['))),
                HasSubstr("nests deeper than the limit"));
}

}  // namespace
}  // namespace lintel::test
