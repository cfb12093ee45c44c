#include <fmt/format.h>

#include "support/check.hpp"
#include "support/encodings.hpp"

namespace lintel::test {
namespace {

constexpr const char* sound_map = R"(<?xml version="1.0"?>
<map orientation="orthogonal" width="2" height="2" tilewidth="16" tileheight="16">
 <tileset firstgid="1" source="tiles.tsx"/>
 <layer name="Ground" width="2" height="2">
  <data encoding="csv">
1,1,
2,1
</data>
 </layer>
 <objectgroup>
  <object id="3" gid="1" x="0" y="16"/>
  <object id="4" x="0" y="0"><polygon points="0,0 4,0 0,4"/></object>
 </objectgroup>
</map>
)";

constexpr const char* sound_tileset = R"(<?xml version="1.0"?>
<tileset name="tiles" tilewidth="16" tileheight="16">
 <image source="tiles.png"/>
 <tile id="0"><animation><frame tileid="1" duration="100"/></animation></tile>
</tileset>
)";

class BadTmx : public testing::Test {
protected:
    BadTmx() {
        files.write("tiles.png", Image({32, 16}, green));
        files.write("tiles.tsx", sound_tileset);
        files.write("map.tmx", sound_map);
    }

    std::string error() const { return error_of(files.path("map.tmx")); }

    std::string error_with(std::string_view old_part, std::string_view new_part) const {
        files.write("map.tmx", replaced(sound_map, old_part, new_part));
        return error();
    }

    std::string error_with_data(std::string_view compression, const std::string& data) const {
        return error_with("\"csv\">\n1,1,\n2,1",
                          fmt::format(R"("base64" compression="{}">{})", compression, data));
    }

    std::string error_with_tileset(std::string_view old_part, std::string_view new_part) const {
        files.write("tiles.tsx", replaced(sound_tileset, old_part, new_part));
        return error();
    }

    Scratch files;
};

TEST_F(BadTmx, TheSoundMapOpens) {
    EXPECT_EQ(error(), "no error");
}

TEST_F(BadTmx, MissingFilesAreNamedWhereTheyAreAskedFor) {
    EXPECT_THAT(error_of(files.path("nowhere.tmx")),
                HasSubstr("nowhere.tmx: error: there is no such file"));
    EXPECT_THAT(error_of(files.path()), HasSubstr("this folder has no lintel.toml"));
    EXPECT_THAT(error_with("tiles.tsx", "lost.tsx"),
                HasSubstr("map.tmx:3: error: tileset 'lost.tsx' is missing"));
    EXPECT_THAT(error_with("tiles.tsx", is_windows ? "C:/windows" : "/dev/null"),
                HasSubstr("this is not a file"));
}

TEST_F(BadTmx, BrokenXmlIsNamedByLine) {
    EXPECT_THAT(error_with("</layer>", "</lair>"),
                HasSubstr("map.tmx:9: error: the XML is broken"));
    EXPECT_THAT(error_with(sound_map, ""), HasSubstr("map.tmx:1: error: the file is empty"));
    EXPECT_THAT(
        error_of(files.path("tiles.tsx")),
        HasSubstr("tiles.tsx:2: error: expected a Tiled map, but this file holds 'tileset'"));
}

TEST_F(BadTmx, BadValuesAreQuoted) {
    EXPECT_THAT(error_with(R"(width="2")", R"(width="wide")"),
                HasSubstr("map.tmx:2: error: the map's 'width' is 'wide'; make it a whole number"));
    EXPECT_THAT(error_with(R"(tilewidth="16")", R"(tilewidth="0")"),
                HasSubstr("map.tmx:2: error: the map's 'tilewidth' is '0'"));
    EXPECT_THAT(error_with(R"(tilewidth="16")", ""),
                HasSubstr("map.tmx:2: error: the map has no 'tilewidth'"));
    EXPECT_THAT(error_with(R"(y="16")", R"(y="nan")"),
                HasSubstr("map.tmx:11: error: the object's 'y' is 'nan'"));
    EXPECT_THAT(error_with("4,0", "4;0"),
                HasSubstr("map.tmx:12: error: the polygon has the point '4;0'"));
    EXPECT_THAT(error_with("csv", "hex"),
                HasSubstr("map.tmx:5: error: the data's 'encoding' is 'hex'"));
}

TEST_F(BadTmx, BadTilesAreNamedByLineAndCell) {
    EXPECT_THAT(error_with("2,1", "2,x"),
                HasSubstr("map.tmx:7: error: layer 'Ground' has 'x' among its tiles"));
    EXPECT_THAT(error_with("2,1", "2,3"),
                AllOf(HasSubstr("map.tmx:7: error: layer 'Ground', cell (1, 1): tile 3"),
                      HasSubstr("tileset 'tiles'")));
    EXPECT_THAT(error_with("2,1", "2"),
                HasSubstr("map.tmx:5: error: layer 'Ground' holds 3 tiles, but 2x2 cells need 4"));
    EXPECT_THAT(error_with("2,1", "2,1,1"), HasSubstr("holds 5 tiles"));
    EXPECT_THAT(error_with(R"( gid="1")", R"( gid="9")"),
                HasSubstr("map.tmx:11: error: object 3: tile 9"));
    EXPECT_THAT(error_with(R"(firstgid="1")", R"(firstgid="2")"),
                HasSubstr("tile 1 is in no tileset"));
}

TEST_F(BadTmx, DamagedDataIsNamed) {
    EXPECT_THAT(error_with_data("", "not*base64"),
                HasSubstr("map.tmx:5: error: layer 'Ground' is not valid base64"));
    EXPECT_THAT(error_with_data("lzma", "AAAA"), HasSubstr("'compression' is 'lzma'"));
    for (const char* compression : {"zlib", "gzip", "zstd"}) {
        const auto damaged = HasSubstr(fmt::format(
            "map.tmx:5: error: layer 'Ground' has {} data that is damaged", compression));
        EXPECT_THAT(
            error_with_data(compression, encode_tiles({1, 1, 1, 1}, compression).substr(0, 12)),
            damaged);
        EXPECT_THAT(
            error_with_data(compression, encode_tiles(std::vector<Gid>(100000, 1), compression)),
            damaged);
    }
}

TEST_F(BadTmx, BadImagesAndAnimationsAreNamed) {
    EXPECT_THAT(error_with_tileset(R"(tileid="1")", R"(tileid="8")"),
                HasSubstr("tiles.tsx:2: error: the animation of tile 0 shows tile 8"));
    files.write("tiles.png", read_file(files.path("tiles.png")).substr(0, 50));
    EXPECT_THAT(error(), AllOf(HasSubstr("tiles.tsx:3: error: image"),
                               HasSubstr("tiles.png': the PNG is damaged")));
    files.write("tiles.png", "not an image");
    EXPECT_THAT(error(),
                HasSubstr("tiles.png': this is not a PNG, JPEG, GIF, BMP or Aseprite image"));
}

TEST_F(BadTmx, LimitsAreStated) {
    EXPECT_THAT(error_with(R"(width="2" height="2")", R"(width="60000" height="60000")"),
                HasSubstr("60000x60000 cells pass the limit of 67108864"));
    EXPECT_THAT(error_with(R"(Ground" width="2" height="2")", R"(" width="60000" height="60000")"),
                HasSubstr("map.tmx:4: error: the map is too large"));
    EXPECT_THAT(error_with(R"(y="16")", R"(y="16" width="90000" height="90000")"),
                HasSubstr("map.tmx:11: error: this picture of 90000x90000 passes the limit"));
    std::string groups = "<objectgroup/>";
    for (int depth = 0; depth < 101; ++depth) groups = fmt::format("<group>{}</group>", groups);
    EXPECT_THAT(error_with("</map>", groups + "</map>"),
                HasSubstr("groups nest deeper than the limit of 100"));
}

}  // namespace
}  // namespace lintel::test
