#include "support/foreign_scene.hpp"
#include "support/process.hpp"

namespace lintel::test {
namespace {

namespace fs = std::filesystem;

class NewFromMap : public testing::Test {
protected:
    /// A map of 32-pixel tiles with a wall to the south, a start, and a door to the east.
    std::string write_map(const std::string& name, const std::string& image,
                          const std::string& to) {
        return files.write(
            name,
            fmt::format(
                R"(<map orientation="orthogonal" width="4" height="3" tilewidth="32" tileheight="32">
            <tileset firstgid="1" tilewidth="32" tileheight="32"><image source="{}"/></tileset>
            <layer name="Ground"><data encoding="csv">1,1,1,1,1,1,1,1,1,1,1,1</data></layer>
            <objectgroup name="Bob's &quot;obstacles&quot;, etc">{}</objectgroup>
            <objectgroup name="Things">{}{}</objectgroup></map>)",
                image, box("", {0, 64, 128, 96}), point("", "Spawn Point", 30, 40),
                box("door", {96, 0, 128, 64}, "", {{"to", to}})));
    }

    /// What `lintel run` prints of a walk through the door, and the last picture.
    std::pair<std::string, Image> played(const std::string& path) {
        const Outcome outcome = lintel({"run", path, "--keys", "down:30 right:45 none:60 down:30",
                                        "--trace", "--screenshot", files.path("shot.png")});
        errors = outcome.err;
        return {outcome.out, read_image(files.path("shot.png"))};
    }

    Scratch files;
    std::string errors;
};

TEST_F(NewFromMap, PlaysAsTheBareMapDidOnceTheOriginalsAreGone) {
    files.write("old/art/grass.png", Image({32, 32}, green));
    files.write("old/art/LICENSE.txt", "Free for all.");
    files.write("old/maps/deep/mud.png", Image({32, 32}, red));
    files.write("old/maps/scripts/game.lua", "print('the script ran')");
    const std::string sand = files.write("old/far/away/s&nd.png", Image({32, 32}, yellow));
    write_map("old/maps/deep/cave.tmx", "../../stale/mud.png", "../beach.tmx");
    write_map("old/maps/beach.tmx", files.path("old/far/away/s&amp;nd.png"), "field.tmx");
    const std::string map = write_map("old/maps/field.tmx", "../art/grass.png", "deep/cave.tmx");
    const std::string original = read_file(files.path("old/maps/deep/cave.tmx"));
    const auto bare = played(map);
    ASSERT_THAT(bare.first, HasSubstr("cave.tmx"));

    ASSERT_EQ(lintel({"new", files.path("game"), "--from", map}).status, 0);
    EXPECT_EQ(read_file(files.path("old/maps/deep/cave.tmx")), original);
    EXPECT_EQ(read_file(files.path("game/maps/field.tmx")), read_file(map));
    EXPECT_EQ(read_file(files.path("game/far/away/s&nd.png")), read_file(sand));
    EXPECT_TRUE(fs::exists(files.path("game/licenses/outside/art/LICENSE.txt")));
    EXPECT_THAT(read_file(files.path("game/lintel.toml")),
                AllOf(HasSubstr("scale = 2"), HasSubstr("start = [\"object:Spawn Point\"]")));
    fs::remove_all(files.path("old"));
    EXPECT_EQ(played(files.path("game")), bare);
    EXPECT_EQ(errors, "the script ran\nthe script ran\n");
}

TEST_F(NewFromMap, LeavesNothingBehindWhenItFails) {
    const std::string broken = files.write("broken.tmx", "<map");
    const Outcome outcome = lintel({"new", files.path("games/new"), "--from", broken});
    EXPECT_EQ(outcome.status, 1);
    EXPECT_THAT(outcome.err, HasSubstr("broken.tmx:1: error:"));
    EXPECT_FALSE(fs::exists(files.path("games")));
}

TEST_F(NewFromMap, ReplacesNoHiddenFile) {
    files.write(".art/grass.png", Image({32, 32}, green));
    const std::string map = write_map("field.tmx", ".art/grass.png", "field.tmx");
    const std::string mine = files.write("game/.art/grass.png", "mine");
    EXPECT_THAT(lintel({"new", files.path("game"), "--from", map}).err, HasSubstr("is in the way"));
    EXPECT_EQ(read_file(mine), "mine");
    EXPECT_FALSE(fs::exists(files.path("game/lintel.toml")));
}

}  // namespace
}  // namespace lintel::test
