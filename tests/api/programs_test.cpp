#include "support/check.hpp"
#include "support/examples.hpp"
#include "support/process.hpp"

namespace lintel::test {
namespace {

TEST(ExamplePrograms, OwnRendererDrawsWhatAGameDoes) {
    const Scratch scratch;
    const std::string map = examples_folder + "own_renderer/yard.tmx";
    const Outcome outcome = run({LINTEL_OWN_RENDERER, map, scratch.path("out.ppm")});
    EXPECT_EQ(outcome.status, 0) << outcome.err;
    EXPECT_EQ(outcome.out, "hero at 155,96\n");

    Game game = open_game(map);
    EXPECT_EQ(warnings_of(game), "");
    hold(game, "right:60");
    const std::string header = "P6 320 180 255\n";
    const std::string picture = read_file(scratch.path("out.ppm"));
    const Frame frame = game.draw();
    ASSERT_THAT(picture, testing::StartsWith(header));
    ASSERT_EQ(picture.size(), header.size() + 3 * frame.pixels.size());
    for (std::size_t at = 0; at < 3 * frame.pixels.size(); ++at) {
        // It rounds down where the engine rounds to the nearest.
        ASSERT_NEAR(static_cast<unsigned char>(picture[header.size() + at]),
                    channel(frame.pixels[at / 3], at % 3), 1);
    }
}

TEST(ExamplePrograms, OwnRendererHoldsNeitherSdlNorLua) {
    const auto contents_of = [](const std::string& program) {
        return run({"ldd", program}).out + run({"nm", program}).out;
    };
    const std::string with = contents_of(LINTEL_CUSTOM_BEHAVIOR);
    const std::string without = contents_of(LINTEL_OWN_RENDERER);
    EXPECT_NE(without.find("Simulation"), std::string::npos);
    for (const char* sign : {"libSDL", " SDL_", "liblua", " lua_", "libhwy"}) {
        EXPECT_NE(with.find(sign), std::string::npos) << sign;
        EXPECT_EQ(without.find(sign), std::string::npos) << sign;
    }
}

TEST(ExamplePrograms, CustomBehaviorBringsTheFriendToTheHero) {
    const Outcome outcome = run({"env", "SDL_VIDEODRIVER=dummy", LINTEL_CUSTOM_BEHAVIOR,
                                 examples_folder + "custom_behavior/meadow.tmx", "40"});
    EXPECT_EQ(outcome.status, 0) << outcome.err;
    EXPECT_THAT(outcome.out, HasSubstr("friend at 140,96\n"));
}

}  // namespace
}  // namespace lintel::test
