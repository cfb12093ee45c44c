#include "game/dev_tools.hpp"
#include "game/loader/open.hpp"
#include "game/replay.hpp"
#include "support/playground.hpp"
#include "support/process.hpp"
#include "support/property.hpp"
#include "support/saves.hpp"

namespace lintel::test {
namespace {

/// Plays with a bot, and now and then goes on both with and without quitting. Returns how many of
/// the saves were made in a cutscene.
int expect_loading_to_change_nothing(Random& random, const std::string& path,
                                     const GameOptions& options) {
    Session straight = open_session(path, options);
    std::optional<Session> resumed;
    Bot bot(random);
    int in_cutscenes = 0;
    for (int tick = 0; tick < 900; ++tick) {
        if (random.between(0, 150) == 0) {
            const std::string bytes = encoded((resumed ? *resumed : straight).game().make_save());
            resumed = start_session(path, options, {.save = bytes}).value();
            in_cutscenes += straight.world().scene.cutscenes;
        }
        const Keys keys = bot.next(straight.world().scene.menus > 0);
        straight.step(keys);
        if (resumed) resumed->step(keys);
        if (resumed && hash_of(resumed->world()) != hash_of(straight.world())) {
            ADD_FAILURE() << "they differ at tick " << tick;
            break;
        }
    }
    EXPECT_EQ(brief(straight.fault()), "");
    return in_cutscenes;
}

TEST(Saving, QuittingAndLoadingChangesNoHashInACutsceneEither) {
    Scripted game;
    const std::string path = make_busy(game).save(busy_script);
    int in_cutscenes = 0;
    for_each_seed(8, [&](Random& random) {
        in_cutscenes += expect_loading_to_change_nothing(random, path, {});
    });
    EXPECT_GT(in_cutscenes, 5);
}

TEST(Saving, NorAmongEveryFeatureNorAcrossBordersAndDoors) {
    for_each_seed(8, [](Random& random) {
        Arena arena;
        build_playground(random, arena);
        expect_loading_to_change_nothing(
            random, arena.save(),
            {.settings = {"hero.health=4", "camera.mode=rooms", "view.size=160x120"}});
        expect_loading_to_change_nothing(
            random, LINTEL_SOURCE_DIR "/tests/fixtures/readers/maps.world", {});
    });
}

TEST(Saving, AfterAnEditChestAndDoorStillAgreeAndNothingElseIsLost) {
    const auto things = [](int x) {
        return R"(<object id="7" type="chest" name="box" x=")" + std::to_string(x) +
               R"(" y="82"><point/>)" + properties({{"item", "key"}, {"target", "way"}}) +
               "</object>" + box("gate", {200, 0, 216, 240}, "way");
    };
    Scripted before(things(80), "[items.relic]\nmost = 1");
    Game first = before.open(
        "flags.name = 'Pip' flags.luck = 0.25 items.give('relic') hero.health = 5 hero.sprite = "
        "'bat'");
    hold(first, "action:1 right:30");
    ASSERT_TRUE(first.save("1"));

    Scripted after(point("chest", "new", 20, 20, {{"item", "amulet_key"}}) + things(60) +
                   box("solid", {100, 40, 112, 80}));
    after.with("saves/1.save", read_file(before.files().path("saves/1.save")));
    GameOptions options = after.options();
    options.load = "1";
    Game second = open_game(
        after.save("print(flags.name, flags.luck, items.count('key'), "
                   "map.find('box').on, map.find('way').on, map.find('new').on, hero.sprite)"),
        options);
    EXPECT_THAT(after.take_output(), testing::EndsWith("Pip 0.25 1 true true false bat"));
    EXPECT_EQ(where(second.hero()), (Point{117, 64}));
    EXPECT_EQ(second.hero().health, 5);
    EXPECT_EQ(second.tick(), 31U);
    EXPECT_THAT(warnings_of(second),
                HasSubstr("the save names item 'relic', which the game no longer has"));
}

TEST(Saving, AfterAnEditAHalfPlayedCutsceneHasNotBegun) {
    Scripted game(point("npc", "elder", 80, 78));
    const std::string script =
        "on('talk', 'elder', function() if not flags.paid then flags.paid = true wait(20) "
        "items.give('coin') end end)";
    Game first = game.open(script);
    hold(first, "none:3 action:1 none:5");
    ASSERT_TRUE(first.save("1"));
    GameOptions options = game.options();
    options.load = "1";
    Session second = open_session(game.save(script + " math.random()"), options);
    hold(second, "action:1 none:30");
    EXPECT_EQ(count_of(second, "coin"), 1);
}

TEST(Saving, IsExactWhateverWasDrawnPausedOrAsked) {
    const std::string wound = "on('hit', function() wait(120) items.give('key') end) ";
    for (const auto& [script, keys] : std::vector<std::pair<std::string, std::string>>{
             {"", "pause:1 none:30000"},
             {"on('draw', function() draw.rect(0, 0, 320, 180, '#00000040') end)",
              "pause:1 none:9000"},
             {"on('draw', function() system.option('music') end)", "pause:1 none:9000"}}) {
        Scripted game(point("enemy", "", 80, 82, {{"health", "1"}}));
        Session session = game.open_session(wound + script);
        hold(session, "attack:1 none:30 " + keys);
        Session loaded = game.open_session(wound + script, {.max_load_seconds = 1000});
        load(loaded, encoded(session.game().make_save()));
        EXPECT_EQ(hash_of(loaded.world()), hash_of(session.world())) << script;
        EXPECT_EQ(loaded.presenter().notice() + warnings_of(loaded), "");
        hold(loaded, "pause:1 none:120");
        EXPECT_EQ(count_of(loaded, "key"), count_of(session, "key") + 1);
    }
}

TEST(Saving, ATailThatTakesTooLongIsGivenUpAndARecordingRepeatsThat) {
    Scripted game(point("enemy", "imp", 80, 82, {{"health", "1"}}));
    const std::string script =
        "on('tick', function() if keys.pressed('item') then system.load(1) end end)";
    Session session =
        game.open_session(script, {.record = LaunchOptions::Record::fully, .max_load_seconds = 0});
    hold(session, "attack:1 none:60");
    ASSERT_EQ(session.world().actors.size(), 1U);
    ASSERT_TRUE(session.save("1"));
    hold(session, "item:1 none:9");
    EXPECT_EQ(session.world().actors.size(), 2U);
    EXPECT_EQ(session.presenter().notice(), "This area has restarted.");
    ASSERT_TRUE(write_recording(game.files().path("slow.replay"), session));
    const Outcome replayed = lintel(
        {"run", game.files().path(), "--replay", game.files().path("slow.replay"), "--progress"});
    EXPECT_THAT(replayed.out, HasSubstr(R"("notice":"This area has restarted.")"));
    EXPECT_THAT(replayed.out, HasSubstr(fmt::format("{:016x}", hash_of(session.world()))));
}

TEST(Saving, ALoadThatIsUnderWayShowsItsProgress) {
    Scripted game;
    Session session =
        game.open_session("on('tick', function() for _ = 1, 4e5 do end end)",
                          {.record = LaunchOptions::Record::sparsely, .max_load_seconds = 1000});
    DevTools bench(session);
    hold(session, "right:60");
    const std::uint64_t saved = hash_of(session.world());
    ASSERT_TRUE(session.start_loading(encoded(session.game().make_save())));
    const auto bar_pixels = [&] {
        session.renderer().gather(session.world(), session.camera().view);
        session.renderer().sort();
        session.draw({});
        const Image& frame = bench.annotate(false);
        EXPECT_EQ(frame.at(0, 0), black);
        return std::ranges::count(frame.pixels, rgba(234, 212, 170));
    };
    const auto empty = bar_pixels();
    while (session.loader() != nullptr && session.loader()->progress() < 0.5)
        session.continue_loading(std::chrono::milliseconds(1));
    EXPECT_GT(bar_pixels(), empty + 200);
    while (!bench.prepare_tick(false)) {
    }
    EXPECT_EQ(hash_of(session.world()), saved);
}

TEST(Saving, EachOfTwoScriptsThatSaveInOneTickHearsTheTruth) {
    Scripted game;
    game.with("saves/2.save.new/in-the-way", "");
    EXPECT_THAT(
        game.run("for slot = 1, 3 do after(1, function() print((system.save(slot))) end) end",
                 "none:3"),
        "saved|nil|saved");
    EXPECT_THAT(Slots(game.files().path("saves")).names(), ElementsAre("1", "3"));
}

TEST(Saving, AScriptHearsWhetherItWasSavedLoadedOrRefused) {
    Scripted game;
    const char* script =
        "wait(1) print(system.save('auto', 'Camp')) print(system.slot('auto').label, "
        "system.slot(3), system.load(3))";
    EXPECT_EQ(game.run(script, "none:2"),
              "saved|Camp nil there is no save in slot '3'; save a game there first");
    EXPECT_THAT(lintel({"run", game.save(script), "--save-dir", game.files().path("saves"),
                        "--load", "auto", "--ticks", "1"})
                    .err,
                testing::StartsWith("loaded\n"));
    game.with("blocked", "");
    EXPECT_THAT(lintel({"run", game.save("print(system.save(1))"), "--save-dir",
                        game.files().path("blocked"), "--ticks", "1"})
                    .err,
                HasSubstr("nil\tthe save cannot be written"));
}

TEST(Saving, RunWritesOnlyWhenAskedAndThenInTheUsersFolder) {
    Scripted game("", "game.title = 'My Game!'");
    const std::string path = game.save("system.save(1)");
    const auto run_with = [&](Command options) {
        options.insert(options.begin(), {"env", data_variable + game.files().path("data"),
                                         LINTEL_PROGRAM, "run", path});
        return run(options);
    };
    const Outcome straight = run_with({"--keys", "right:10 down:10"});
    EXPECT_FALSE(std::filesystem::exists(game.files().path("data")));
    EXPECT_EQ(run_with({"--keys", "right:10", "--save", "mine"}).status, 0);
    EXPECT_EQ(run_with({"--keys", "down:10", "--load", "mine"}).out, straight.out);

    run_with({"--keys", "up:3", "--save", "mine"});
    game.with("data/lintel/my-game-/mine.save", "lintel save 1 0");
    const Outcome fallen_back = run_with({"--keys", "down:10", "--load", "mine"});
    EXPECT_EQ(fallen_back.out, straight.out);
    EXPECT_THAT(fallen_back.err,
                HasSubstr("mine.save: warning: the save is damaged, so the one before it is used"));
    EXPECT_EQ(run_with({"--load", "other"}).status, 1);
    EXPECT_EQ(run_with({"--save", "../out"}).status, 2);
}

}  // namespace
}  // namespace lintel::test
