#include "support/check.hpp"
#include "support/process.hpp"

namespace lintel::test {
namespace {

TEST(RenderPoses, DrawsEveryPoseAndFacingOfAFileOrOfAGamesSprite) {
    const Scratch files;
    const Scratch pictures;
    const std::string output = pictures.path("poses.png");
    // A row each of red, green and blue.
    const std::string art = files.write("art.png", paint({16, 24}, [](int, int y) {
                                            return std::array{red, green, blue}[y / 8];
                                        }));
    const auto draw = [&](Command command) {
        command.insert(command.end(), {"-o", output});
        const Outcome outcome = lintel(command);
        EXPECT_EQ(outcome.err, "");
        return read_image(output);
    };
    const auto count = [](const Image& sheet, Pixel colour) {
        return std::ranges::count(sheet.pixels, colour);
    };
    const Image bare = draw({"render", art, "--poses", "--set", "layout=down side up"});
    EXPECT_GT(count(bare, red), 0);
    EXPECT_EQ(count(bare, green), 2 * count(bare, red));
    EXPECT_EQ(count(bare, blue), count(bare, red));

    files.write("lintel.toml", "[sprites.elf]\nimage = 'art.png'\nlayout = 'down side up'");
    const Image named = draw({"render", files.path(), "--sprite", "Elf"});
    EXPECT_EQ(count(named, green), count(bare, green));
    EXPECT_EQ(count(draw({"render", art, "--poses"}), green), count(bare, green));

    const Outcome unknown = lintel({"render", files.path(), "--sprite", "elv", "-o", output});
    EXPECT_EQ(unknown.status, 1);
    EXPECT_THAT(unknown.err, HasSubstr("there is no sprite 'elv'"));
    EXPECT_THAT(lintel({"render", art, "--set", "size=3", "-o", output}).err,
                HasSubstr("a sprite has no key 'size'"));
    EXPECT_EQ(lintel({"render", art, "--poses", "--flat", "-o", output}).status, 2);
}

TEST(RenderPoses, LeavesOutTheRowsThatWouldMakeItTooTall) {
    const Scratch files;
    files.write("art.png", paint({120, 120}, [](int x, int y) { return x == y ? red : 0; }));
    std::string table = "[sprites.elf]\nimage = 'art.png'\nanimations.idle = [0]\n";
    for (int dance = 0; dance < 20; ++dance) {
        table += "animations.dance" + std::to_string(dance) +
                 " = [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0]\n";
    }
    files.write("lintel.toml", table);
    const auto preview =
        lintel({"render", files.path(), "--sprite", "elf", "-o", files.path("o.png")});
    ASSERT_EQ(preview.status, 0) << preview.err;
    EXPECT_LE(read_image(files.path("o.png")).size.height, 8192);
}

}  // namespace
}  // namespace lintel::test
