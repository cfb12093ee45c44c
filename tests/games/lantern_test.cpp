#include "support/check.hpp"

namespace lintel::test {
namespace {

constexpr const char* lantern = LINTEL_SOURCE_DIR "/games/lantern";

TEST(Lantern, OpensWithNoWarnings) {
    Game game = open_game(lantern);
    EXPECT_EQ(game.title(), "Lantern");
    EXPECT_EQ(warnings_of(game), "");
}

TEST(Lantern, TheHeroWalksUnderTheArch) {
    Game game = open_game(lantern);
    const auto order = [&] {
        std::vector<std::string> names = drawn_names(game);
        std::erase_if(names, [](const std::string& name) {
            return name != "hero" && !name.starts_with("arch");
        });
        return names;
    };
    EXPECT_THAT(order(), ElementsAre("arch", "hero", "arch/top"));
    EXPECT_EQ(hold(game, "up:50"), (Point{328, 198}));
    EXPECT_THAT(order(), ElementsAre("hero", "arch", "arch/top"));
}

TEST(BuiltInHero, LooksDifferentEachWayAndMovesHisLegs) {
    Game game = Scene({4, 4}).open_whole({.settings = {"rules.speed=0"}});
    std::vector<Image> looks;
    for (const char* script :
         {"none:1", "down:1", "down:16", "left:1 none:1", "right:1 none:1", "up:1 none:1"}) {
        hold(game, script);
        EXPECT_THAT(looks, Not(testing::Contains(screenshot(game)))) << script;
        looks.push_back(screenshot(game));
    }
}

}  // namespace
}  // namespace lintel::test
