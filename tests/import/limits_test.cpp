#include <fmt/format.h>

#include "support/check.hpp"

namespace lintel::test {
namespace {

std::string times(int count, std::string_view text) {
    std::string all;
    for (int copy = 0; copy < count; ++copy) all += text;
    return all;
}

TEST(Limits, AHugeShapeIsRefusedBeforeItIsFilled) {
    Scene scene({8192, 8192});
    scene.objects(R"(<object type="solid" width="131072" height="131072"><ellipse/></object>)");
    EXPECT_THAT(error_of(scene.save()),
                HasSubstr("map.tmx:3: error: preparing this passes the limit of 134217728 steps"));
}

TEST(Limits, APolygonWithManyLongEdgesIsRefusedBeforeItIsTraced) {
    Scene scene({4, 8192});
    scene.objects(fmt::format(R"(<object type="solid"><polygon points="{}"/></object>)",
                              times(100, "0,0 9,131072 ")));
    EXPECT_THAT(error_of(scene.save()), HasSubstr("steps of work"));
}

TEST(Limits, ChunksCannotCoverTheSameCellsOverAndOver) {
    Scene scene({1, 1}, R"(infinite="1")");
    scene.raw(fmt::format(R"(<layer><data encoding="csv">{}</data></layer>)",
                          times(3, R"(<chunk x="0" y="0" width="1" height="1">0</chunk>)")));
    EXPECT_THAT(error_of(scene.save()), HasSubstr("the chunks of layer '' overlap"));
}

TEST(Limits, AnObjectStretchesOnlySoFar) {
    Scene scene;
    scene.objects(
        fmt::format(R"(<object gid="{}" width="32769" height="1"/>)", scene.plain_tile(red)));
    EXPECT_THAT(error_of(scene.save()),
                HasSubstr("32769x1 passes the limit of 32768 pixels a side"));
}

TEST(Limits, ATileHasOnlySoManyParts) {
    Scene scene;
    scene.layer("", {{0, 0, scene.plain_tile(red, shapes(times(65, box("part", {0, 0, 4, 4}))))}});
    EXPECT_THAT(error_of(scene.save()), HasSubstr("the tile passes the limit of 64 parts"));
}

TEST(Limits, AWorldHasOnlySoManyMapsAndPixels) {
    const Scene scene({8192, 8192});
    scene.save();
    const auto error_with = [&](int maps) {
        return error_of(scene.files().write(
            "a.world", fmt::format(R"({{"maps": [{}{{"fileName": "map.tmx"}}]}})",
                                   times(maps - 1, R"({"fileName": "map.tmx"},)"))));
    };
    EXPECT_THAT(error_with(4097), HasSubstr("the world passes the limit of 4096 maps"));
    EXPECT_THAT(error_with(5), HasSubstr("the floors of all maps together pass the limit"));
}

TEST(Limits, PropertiesNestOnlySoDeep) {
    Scene scene;
    scene.raw(times(102, R"(<properties><property name="a" type="class">)") +
              times(102, "</property></properties>"));
    EXPECT_THAT(error_of(scene.save()),
                HasSubstr("classes and lists nest deeper than the limit of 100"));
}

}  // namespace
}  // namespace lintel::test
