#include <nlohmann/json.hpp>

#include "support/checking.hpp"
#include "support/examples.hpp"
#include "support/process.hpp"

namespace lintel::test {
namespace {

TEST(CheckCommand, FindsNothingInTheExamplesOrTheStarter) {
    std::vector<std::string> games = example_games();
    games.emplace_back(LINTEL_SOURCE_DIR "/assets/starter");
    for (const auto& game : games) {
        const Outcome outcome =
            lintel({"check", game, "--players", game.ends_with("together") ? "2" : "1"});
        EXPECT_EQ(outcome.status, 0) << game;
        EXPECT_EQ(outcome.out, "") << game;
        EXPECT_THAT(outcome.err, testing::StartsWith("0 errors, 0 warnings; ")) << game;
    }
}

TEST(CheckCommand, FailsOnErrorsButNotOnWarnings) {
    Hall hall;
    const std::string map = hall.add(in_cell("chets", {5, 0})).save();
    Outcome outcome = lintel({"check", map});
    EXPECT_EQ(outcome.status, 0);
    EXPECT_THAT(outcome.out, testing::StartsWith(map + ":7: warning: class 'chets'"));
    EXPECT_EQ(outcome.err, "0 errors, 1 warning; the game can be won, in any order of play\n");

    outcome = lintel({"check", hall.add(in_cell("door", {7, 0})).save()});
    EXPECT_EQ(outcome.status, 1);
    EXPECT_THAT(outcome.out, HasSubstr(": error: this door leads nowhere"));
    EXPECT_EQ(lintel({"run", map}).status, 0) << "it still plays";

    outcome = lintel({"check", map + "x"});
    EXPECT_EQ(outcome.status, 1);
    EXPECT_THAT(outcome.out, HasSubstr(": error: "));
    EXPECT_EQ(lintel({"check"}).status, 2);
    EXPECT_EQ(lintel({"check", map, "--set", "nonsense"}).status, 2);
}

TEST(CheckCommand, PrintsJson) {
    Hall hall;
    hall.wall(8, in_cell("lock", {8, 2}));
    const std::string map =
        hall.add(in_cell("key", {3, 2}, "k") + in_cell("lock", {0, 0}, "spare")).save();
    const Outcome outcome = lintel({"check", map, "--json"});
    EXPECT_EQ(outcome.status, 1);
    const auto json = nlohmann::json::parse(outcome.out);
    EXPECT_EQ(json["verdict"], "can_strand");
    EXPECT_EQ(json["firm"], true);
    EXPECT_EQ(json["errors"], 1);
    EXPECT_EQ(json["warnings"], 0);
    const auto& finding = json["findings"].at(0);
    EXPECT_EQ(finding["file"], map);
    EXPECT_EQ(finding["line"], 11);
    EXPECT_EQ(finding["severity"], "error");
    EXPECT_EQ(finding["steps"].size(), 2);
    EXPECT_EQ(finding["steps"][0],
              (nlohmann::json{{"file", map}, {"line", 10}, {"message", "take key 'k'"}}));
}

TEST(CheckCommand, NamesWhatAVerdictAssumes) {
    Hall hall;
    hall.terrain("lava", {5, 0, 14, 5}).add(polyline("", "track", "0,0 128,0"));
    const std::string map =
        hall.add(in_cell("platform", {5, 2}, "raft", {{"path", "track"}})).save();
    const Outcome outcome = lintel({"check", map});
    EXPECT_EQ(outcome.status, 0);
    EXPECT_EQ(outcome.out, "");
    const std::string assumption =
        "assumes that platform 'raft' can take the hero anywhere along its path";
    const auto json = nlohmann::json::parse(lintel({"check", map, "--json"}).out);
    EXPECT_EQ(json["verdict"], "likely_winnable");
    EXPECT_EQ(json["firm"], false);
    EXPECT_EQ(json["assumptions"].at(0)["message"], assumption);
    EXPECT_EQ(outcome.err,
              fmt::format("0 errors, 0 warnings; the game can be won, if the checker's assumptions "
                          "hold\n{}:{}: note: {}\n",
                          map, json["assumptions"].at(0)["line"].get<int>(), assumption));
}

TEST(CheckCommand, PicturesWhatCanBeReached) {
    Hall hall;
    const std::string map = hall.wall(8, in_cell("solid", {8, 2})).save();
    const std::string picture = hall.scene.files().path("reach.png");
    EXPECT_EQ(lintel({"check", map, "--map", picture}).status, 1);
    const Image image = read_image(picture);
    ASSERT_EQ(image.size, (Size{320, 80}));
    EXPECT_GT(channel(image.at(127, 5), 1), 140) << "green";
    EXPECT_LT(channel(image.at(128, 5), 1), 60) << "dimmed";
    EXPECT_EQ(image.at(303, 40), rgba(255, 40, 40)) << "the goal's frame";

    Hall sound;
    const Outcome outcome = lintel({"check", sound.save(), "--map", picture + "/inner.png"});
    EXPECT_EQ(outcome.status, 1);
    EXPECT_THAT(outcome.err, HasSubstr("error: "));
}

}  // namespace
}  // namespace lintel::test
