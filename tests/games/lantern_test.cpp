#include "support/check.hpp"

#include "runtime/replay.hpp"
#include "runtime/saving.hpp"
#include "support/playground.hpp"
#include "support/process.hpp"
#include "support/session.hpp"

namespace lintel::test {
namespace {

constexpr const char* lantern = LINTEL_SOURCE_DIR "/games/lantern";

TEST(Lantern, OpensWithNoWarnings) {
    Game game = open_game(lantern);
    EXPECT_EQ(game.title(), "Lantern");
    EXPECT_EQ(warnings_of(game), "");
}

TEST(Lantern, PassesItsOwnTests) {
    const Outcome outcome = lintel({"test", lantern});
    EXPECT_EQ(outcome.status, 0) << outcome.err;
    EXPECT_THAT(outcome.out, HasSubstr("ok      tests/complete.replay"));
}

TEST(Lantern, ItsRecordingGoesFromTheTitleToTheEndingByKeysAloneInEveryBuild) {
    const std::string file = std::string(lantern) + "/tests/complete.replay";
    const Recording recording = read_recording(file).value();
    EXPECT_THAT(recording.premise.settings, IsEmpty());
    EXPECT_TRUE(!recording.premise.spawn && recording.premise.save.empty());
    EXPECT_GE(recording.journal.end().ticks, 10U * 60 * ticks_per_second);
    EXPECT_THAT(lintel({"run", lantern, "--progress"}).out, HasSubstr(R"("menu":true)"));
    const char* other = std::getenv("LINTEL_OTHER_BUILD");
    const Outcome outcome = run({other != nullptr ? other : LINTEL_PROGRAM, "run", lantern,
                                 "--replay", file, "--progress"});
    EXPECT_THAT(outcome.out, HasSubstr(R"("finished":true)")) << outcome.err;
}

TEST(Lantern, TheCheckFindsNothingAndThatItCanBeWon) {
    const Outcome outcome = lintel({"check", lantern});
    EXPECT_EQ(outcome.out, "");
    EXPECT_THAT(outcome.err, HasSubstr("the game can be won"));
}

TEST(Lantern, BotsOnEveryMapMeetNoErrorAndAreNeverHeldForGood) {
    constexpr int ticks = 2000;
    constexpr int longest_hold = 1500;
    Session session = open_session(
        lantern,
        {.settings = {"game.title_screen=false", "hero.items=sword,gloves,boots,sling,lantern"}});
    const Content& content = *session.content;
    ASSERT_GE(content.maps.size(), 12U);
    std::map<std::uint32_t, Destination> arrivals;
    for (const Map& map : content.maps) {
        for (const Door& door : map.doors.all())
            arrivals.try_emplace(door.to.value().map, *door.to);
    }
    Random random(1);
    for (std::uint32_t index = 0; index < content.maps.size(); ++index) {
        const Map& map = content.maps[index];
        const Destination middle{index, map.bounds.centre()};
        const Bookmark start{arrivals.contains(index) ? arrivals[index] : middle, 16, 0,
                             first_passage(content, {}).progress};
        ASSERT_TRUE(resume_from(session, {{}, start}));
        ASSERT_EQ(session.world.map_index(), index);
        Bot bot(random);
        for (int tick = 0, held = 0; tick < ticks; ++tick) {
            session.step(bot.next(session.world.stage.menus > 0));
            ASSERT_FALSE(session.fault) << describe(*session.fault, "error");
            const bool is_held = session.world.stage.cutscenes > 0 && !session.world.stands_still();
            ASSERT_LT(held = is_held ? held + 1 : 0, longest_hold) << map.name;
        }
    }
}

TEST(Lantern, TheHeroWalksUnderTheArch) {
    Game game = open_game(lantern, {.settings = {"game.title_screen=false"}});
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
