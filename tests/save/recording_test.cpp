#include "game/dev_tools.hpp"
#include "game/loader/open.hpp"
#include "game/replay.hpp"
#include "support/playground.hpp"
#include "support/process.hpp"
#include "support/property.hpp"
#include "support/scripted.hpp"

namespace lintel::test {
namespace {

Image picture_of(Session& session) {
    session.renderer().gather(session.world(), session.camera().view);
    session.renderer().sort();
    return session.draw({});
}

TEST(Rewinding, ToAnyTickAndPlayingOnEqualsPlayingStraightThrough) {
    Scripted game;
    make_busy(game);
    for_each_seed(6, [&](Random& random) {
        Session straight = game.open_session(busy_script, {.record = LaunchOptions::Record::fully});
        Session rewound = game.open_session(busy_script, {.record = LaunchOptions::Record::fully});
        straight.services().saves() = {};
        rewound.services().saves() = {};
        RewindHistory history;
        history.note(rewound);
        Bot bot(random);
        Bot stray(random);
        for (std::uint32_t tick = 0; tick < 700; ++tick) {
            if (random.between(0, 60) == 0) {
                for (int astray = random.between(1, 200); astray > 0; --astray) {
                    rewound.step(stray.next(rewound.world().scene.menus > 0));
                    history.note(rewound);
                }
                history.rewind(rewound, tick);
                ASSERT_EQ(picture_of(rewound), picture_of(straight));
            }
            ASSERT_EQ(hash_of(rewound.world()), hash_of(straight.world())) << "at tick " << tick;
            const Keys keys = bot.next(straight.world().scene.menus > 0);
            straight.step(keys);
            rewound.step(keys);
            history.note(rewound);
        }
        EXPECT_EQ(rewound.recorder().recording()->checks, straight.recorder().recording()->checks);
        EXPECT_EQ(rewound.recorder().recording()->input_log.holds.size(),
                  straight.recorder().recording()->input_log.holds.size());
    });
}

TEST(Rewinding, ReachesBackNinetySecondsInBoundedMemory) {
    for (const char* script : {"", "hoard = ('x'):rep(2e7)"}) {
        Session session = Scripted().open_session(script, {.record = LaunchOptions::Record::fully});
        RewindHistory history;
        for (int tick = 0; tick < 12'000; ++tick) {
            history.note(session);
            session.step({});
            ASSERT_LE(history.bytes(), RewindHistory::max_bytes);
        }
        history.rewind(session, 0);
        EXPECT_THAT(session.world().tick,
                    AllOf(testing::Gt(0U), testing::Le(12'000 - RewindHistory::span)));
    }
}

TEST(Recordings, ReplayWithTheirSettingsSavesAndMenus) {
    Scripted game;
    const std::string path = make_busy(game).save(busy_script);
    const std::string file = game.files().path("run.replay");
    const std::string saves = game.files().path("saves");
    ASSERT_EQ(lintel({"run", path, "--keys", "left:9", "--set", "rules.speed=2", "--save-dir",
                      saves, "--save", "1"})
                  .status,
              0);
    const std::string keys =
        "down:20 pause:1 down:1 none:1 down:1 action:1 none:1 action:1 down:1 action:1 "
        "none:2 right:300";
    const Outcome made =
        lintel({"run", path, "--set", "rules.speed=2", "--view", "200x150", "--save-dir", saves,
                "--load", "1", "--record", file, "--trace", "--keys", keys});
    ASSERT_THAT(made.out, testing::ContainsRegex("\"tick\":38,[^\n]*\n.\"tick\":10,"));
    std::filesystem::remove_all(saves);
    EXPECT_EQ(lintel({"run", path, "--replay", file, "--trace"}).out, made.out);
    EXPECT_LT(read_file(file).size(), 5000U);
}

TEST(Recordings, OfRandomPlayGiveEveryHashAgainInAnotherBuild) {
    const char* other = std::getenv("LINTEL_OTHER_BUILD");
    for_each_seed(8, [&](Random& random) {
        Scripted game;
        Arena arena;
        build_playground(random, arena);
        const std::string path =
            random.percent(50) ? make_busy(game).save(busy_script) : arena.save();
        Session session = start_session(path, {}, {.record = LaunchOptions::Record::fully}).value();
        Bot bot(random);
        for (int tick = 0; tick < 1500; ++tick)
            session.step(bot.next(session.world().scene.menus > 0));
        ASSERT_TRUE(write_recording(game.files().path("bot.replay"), session));
        const Outcome replayed = run({other != nullptr ? other : LINTEL_PROGRAM, "run", path,
                                      "--replay", game.files().path("bot.replay")});
        EXPECT_THAT(replayed.out, HasSubstr(fmt::format("{:016x}", hash_of(session.world()))))
            << replayed.err;
    });
}

TEST(Recordings, SurviveNewArtAndNameTheFirstTickThatDiffers) {
    Scripted game;
    const std::string file = game.files().path("tests/walk.replay");
    ASSERT_EQ(lintel({"run", game.save(""), "--keys", "right:100", "--record", file}).status, 0);
    game.arena.scene.layer("Flowers", {{3, 3, game.arena.scene.plain_tile(red)}}, {{"sort", "y"}});
    game.files().write("new.png", Image({16, 24}, blue));
    EXPECT_EQ(lintel({"run", game.save("sound.play('hit') screen.darken(0.5)"), "--replay", file,
                      "--set", "hero.sprite=new.png", "--set", "items.aaa.most=1"})
                  .status,
              0);

    const std::string changed = game.save("after(41, function() items.give('coin') end)");
    const Outcome parted = lintel({"run", changed, "--replay", file});
    EXPECT_EQ(parted.status, 1);
    EXPECT_THAT(
        parted.err,
        HasSubstr("walk.replay: error: play first differs from the recording "
                  "at tick 41, where the hero is now at (121, 64) of "
                  "map.tmx, and by tick 64 it differs in items, flags, checkpoints and chance;"));
    EXPECT_EQ(lintel({"test", changed}).out, "FAILED  tests/walk.replay\n0 passed, 1 failed\n");
    EXPECT_EQ(lintel({"test", changed}).status, 1);
    EXPECT_EQ(lintel({"test", changed, "--update"}).out,
              "updated tests/walk.replay\n1 passed, 0 failed\n");
    EXPECT_EQ(lintel({"test", changed}).out, "ok      tests/walk.replay\n1 passed, 0 failed\n");
}

TEST(Recordings, ThatAreDamagedGetAClearError) {
    Scripted game;
    Session session = game.open_session("", {.record = LaunchOptions::Record::fully});
    hold(session, "right:9");
    const std::string bytes = encoded(*session.recorder().recording(), &session.world());
    for (std::size_t at = 0; at < bytes.size(); ++at) {
        std::string flipped = bytes;
        flipped[at] = static_cast<char>(flipped[at] ^ 4);
        EXPECT_THAT(decode_recording(flipped).error().message, HasSubstr("damaged"));
        EXPECT_THAT(decode_recording(bytes.substr(0, at)).error().message,
                    HasSubstr("damaged or cut short"));
    }
    const Outcome outcome = lintel(
        {"run", game.save(""), "--replay", game.files().write("cut.replay", bytes.substr(0, 50))});
    EXPECT_EQ(outcome.status, 1);
    EXPECT_THAT(outcome.err, HasSubstr("cut.replay: error: the recording is damaged or cut short"));
}

TEST(LuaTests, EachStartsAfreshAndAFailureNamesItsLine) {
    Scripted game;
    make_busy(game)
        .with("tests/plain.lua", "press('right:3') assert(hero.x == 83)")
        .with("tests/several.lua", R"(
        test("travels", function() local elder = map.find("elder") go("cave.tmx#entry") expect(hero.x, 64) expect(elder.gone, true) expect(flags.visits, 2) end)
        test("fails", function() expect(map.name, "cave.tmx") end)
        test("mistypes", function() press("rihgt:1") end)
        test("never ends", function() while true do end end))");
    const Outcome outcome = lintel({"test", game.save("")});
    EXPECT_EQ(outcome.status, 1);
    EXPECT_EQ(outcome.out,
              "ok      tests/plain.lua\nok      tests/several.lua: travels\nFAILED  "
              "tests/several.lua: fails\n"
              "FAILED  tests/several.lua: mistypes\nFAILED  tests/several.lua: never ends\n2 "
              "passed, 3 failed\n");
    EXPECT_THAT(
        outcome.err,
        AllOf(HasSubstr(R"(several.lua:3: error: "cave.tmx" was expected, and it is "map.tmx")"),
              HasSubstr("several.lua:4: error: there is no key 'rihgt'"),
              HasSubstr("several.lua:5: error: the script has run too long")));
}

TEST(DevTools, StepsBothWaysAndTellsWhyAThingIsDrawnWhereItIs) {
    Scripted game(point("npc", "guard", 100, 70, {{"solid", "false"}}));
    HotReloader reloader(game.save(""), game.options());
    Session session = reloader.open({.record = LaunchOptions::Record::sparsely}).value();
    DevTools bench(session, std::move(reloader));
    for (int tick = 0; tick < 20 && bench.prepare_tick(false); ++tick) {
        session.step({Key::right});
        bench.note_tick();
    }
    for (int tick = 0; tick < 3; ++tick) bench.step_back();
    EXPECT_FALSE(bench.prepare_tick(false));
    bench.step_forward({});
    EXPECT_EQ(session.world().hero().foot(), (Point{98, 64}));
    bench.inspect_at({100, 66});
    EXPECT_THAT(bench.take_news(), ElementsAre(testing::MatchesRegex(
                                       "guard  map.tmx:[0-9]+; box 16x12 at 92,58, floor 0; "
                                       "idle down, health 4; over hero: foot 64 < 70")));
}

TEST(Recordings, KeepWhatCameBeforeAReloadOrAQuickLoad) {
    Scripted game;
    const std::string path = game.save("");
    const std::string file = game.files().path("run.replay");
    HotReloader reloader(path, game.options());
    Session session = reloader.open({.record = LaunchOptions::Record::fully}).value();
    DevTools bench(session, std::move(reloader));
    const auto play = [&](Key key, int ticks) {
        for (; ticks > 0; --ticks) {
            if (bench.prepare_tick(false)) session.step({key});
            bench.note_tick();
        }
    };
    play(Key::right, 10);
    bench.quick_save();
    play(Key::down, 10);
    bench.quick_load();
    play(Key::up, 10);
    game.with("map.lua", "items.give('coin')");
    play(Key::left, 10);
    ASSERT_THAT(bench.take_news(), ElementsAre("reloaded"));
    ASSERT_TRUE(write_recording(file, session));

    const Outcome replayed = lintel({"run", path, "--replay", file, "--trace"});
    EXPECT_EQ(replayed.status, 0);
    EXPECT_EQ(std::ranges::count(replayed.out, '\n'), 41);
    EXPECT_THAT(replayed.out, HasSubstr(R"("x":90,"y":74)"));
    EXPECT_THAT(replayed.out,
                testing::EndsWith(fmt::format("{:016x}\"}}\n", hash_of(session.world()))));
    EXPECT_THAT(replayed.err, HasSubstr("differs from the part that was recorded before"));
}

TEST(Recordings, LeaveAMakersFileBesideThemAlone) {
    Scripted game;
    game.with("a.replay.new", "mine");
    ASSERT_EQ(lintel({"run", game.save(""), "--record", game.files().path("a.replay")}).status, 0);
    EXPECT_EQ(read_file(game.files().path("a.replay.new")), "mine");
}

TEST(Recordings, AreNotReplacedByTheirOwnBeginningWhenAScriptFails) {
    Scripted game;
    const std::string file = game.files().path("walk.replay");
    ASSERT_EQ(lintel({"run", game.save(""), "--keys", "right:100", "--record", file}).status, 0);
    const std::string whole = read_file(file);
    const std::string broken = game.save("after(41, function() error('no') end)");
    EXPECT_EQ(lintel({"run", broken, "--replay", file, "--record", file}).status, 1);
    EXPECT_EQ(read_file(file), whole);
}

}  // namespace
}  // namespace lintel::test
