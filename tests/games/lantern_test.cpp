#include "support/check.hpp"

#include "game/replay.hpp"
#include "support/playground.hpp"
#include "support/process.hpp"
#include "support/saves.hpp"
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

TEST(Lantern, ItsRecordingReachesTheEndingInAnotherBuild) {
    const char* other = std::getenv("LINTEL_OTHER_BUILD");
    if (other == nullptr) GTEST_SKIP() << "`./dev release` gives it another build to play in";
    const Outcome outcome = run({other, "run", lantern, "--replay",
                                 std::string(lantern) + "/tests/complete.replay", "--progress"});
    EXPECT_THAT(outcome.out, HasSubstr(R"("finished":true)")) << outcome.err;
}

TEST(Lantern, ItsRecordingGoesFromTheTitleToTheEndingAndSavesAlongItAreExactAndWhole) {
    Recording recording = read_recording(std::string(lantern) + "/tests/complete.replay").value();
    EXPECT_THAT(recording.start_conditions.settings, IsEmpty());
    EXPECT_TRUE(!recording.start_conditions.spawn && recording.start_conditions.save.empty());
    EXPECT_GE(recording.input_log.end().ticks, 10U * 60 * ticks_per_second);
    EXPECT_THAT(lintel({"run", lantern, "--progress"}).out, HasSubstr(R"("menu":true)"));
    Session straight = start_session(lantern, {}, {.replay = &recording}).value();
    Session loaded = open_session(lantern);
    // Of each tick at which nothing was said or played. Scripts note a visit anew on each.
    std::map<std::uint32_t, std::string> holdings;
    Random random(1);
    int in_scenes = 0;
    while (!straight.recorder().playback()->is_over()) {
        straight.step({});
        const World& world = straight.world();
        const bool is_in_scene = world.scene.cutscenes > 0 || world.dialogue.is_open();
        if (!is_in_scene || straight.game().visit().input_log.end().ticks == 0)
            holdings[world.tick] = holdings_in(world);
        if (random.between(0, is_in_scene ? 600 : 2500) != 0) continue;
        in_scenes += is_in_scene ? 1 : 0;
        SCOPED_TRACE(world.tick);
        load(loaded, encoded(straight.game().make_save()));
        ASSERT_EQ(hash_of(loaded.world()), hash_of(world));

        load(loaded, without_tail(straight));
        ASSERT_EQ(loaded.world().map_index(), world.map_index());
        ASSERT_GE(loaded.world().tick, straight.game().visit().map_entry->tick);
        // The opening scene is the first thing to follow the title.
        if (loaded.world().progress.script_flags().contains("is_new_game")) continue;
        ASSERT_EQ(holdings_in(loaded.world()), holdings[loaded.world().tick]);
        ASSERT_TRUE(is_in_scene || world.tick - loaded.world().tick < 30 * ticks_per_second ||
                    world.map().name == "beacon.tmx");
        ASSERT_TRUE(can_reach_a_way_out(loaded.world()));
    }
    EXPECT_GE(in_scenes, 4);
    EXPECT_TRUE(straight.world().progress.script_flags().contains("finished"));
}

TEST(Lantern, TwoPlayersWinItTogether) {
    Recording recording = read_recording(std::string(lantern) + "/tests/together.replay").value();
    Session session = start_session(lantern, {}, {.replay = &recording}).value();
    std::set<HeroState> seconds_states;
    int ticks_alone = 0;
    while (!session.recorder().playback()->is_over()) {
        session.step({});
        ticks_alone += session.world().has_party() ? 0 : 1;
        seconds_states.insert(session.world().players[1].state);
    }
    EXPECT_LE(ticks_alone, 2 * ticks_per_second) << "the second leaves once, and rejoins";
    EXPECT_TRUE(session.world().progress.script_flags().contains("finished"));
    EXPECT_THAT(seconds_states, testing::IsSupersetOf({HeroState::swinging, HeroState::jumping,
                                                       HeroState::knocked_back}));
}

TEST(Lantern, TheCheckFindsNothingAndThatItCanBeWon) {
    const Outcome outcome = lintel({"check", lantern});
    EXPECT_EQ(outcome.status, 0);
    EXPECT_EQ(outcome.out, "");
    EXPECT_THAT(outcome.err, testing::StartsWith("0 errors, 0 warnings; "));
    EXPECT_THAT(outcome.err, HasSubstr("the game can be won"));
}

TEST(Lantern, BotsOnEveryMapMeetNoErrorAndAreNeverHeldForGood) {
    constexpr int ticks = 2000;
    constexpr int longest_hold = 1500;
    Session session = open_session(
        lantern,
        {.settings = {"game.title_screen=false", "hero.items=sword,gloves,boots,sling,lantern"}});
    const Content& content = session.content();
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
        const Destination start = arrivals.contains(index) ? arrivals[index] : middle;
        const Snapshot snapshot{first_map_entry(content, {}).progress, start, start, 16};
        ASSERT_TRUE(session.start_loading(encoded({{}, snapshot})));
        ASSERT_EQ(session.world().map_index(), index);
        Bot bot(random);
        for (int tick = 0, held = 0; tick < ticks; ++tick) {
            session.step(bot.next(session.world().scene.menus > 0));
            ASSERT_FALSE(session.fault()) << describe(*session.fault(), "error");
            const bool is_held =
                session.world().scene.cutscenes > 0 && !session.world().is_paused();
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
