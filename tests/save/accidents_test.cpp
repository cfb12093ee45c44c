#include "support/process.hpp"
#include "support/saves.hpp"

namespace lintel::test {
namespace {

/// A game as a player has it, with a door to a cave east of the hero.
class Player : public testing::Test {
protected:
    Player() {
        game.arena.add(box("door", {144, 0, 160, 240}, "", {{"to", "cave.tmx#in"}}));
        game.with(
            "cave.tmx",
            R"(<map orientation="orthogonal" width="20" height="15" tilewidth="16" tileheight="16"><objectgroup name="Things">)" +
                point("spot", "in", 40, 40) + "</objectgroup></map>");
    }

    Session start(const Settings& settings = {}, const std::string& script = "") {
        GameOptions options = game.options();
        options.settings = settings;
        return start_session(game.save(script), options,
                             {.has_window = true, .autosaves = true, .offers_continue = true})
            .value();
    }

    /// Presses each key for a few ticks, as a finger does.
    static void tap(Session& session, std::string_view keys) {
        for (const std::string_view key : split(keys, " "))
            hold(session, fmt::format("{}:4 none:2", key));
        ASSERT_EQ(brief(session.fault()), "");
    }

    static int x_of(const Session& session) { return session.world().hero().foot().x; }
    std::string slot(const std::string& name) const { return read_file(slots.file_of(name)); }
    int x_in(const std::string& name) const {
        return x_of(open_save(game.files().path(), slot(name)));
    }

    Scripted game;
    Slots slots{game.files().path("saves")};
};

TEST_F(Player, IsAskedBeforeSavingOverASlotAndNoIsTheDefault) {
    Session session = start();
    tap(session, "right pause down action down action");
    const std::string first = slot("2");
    tap(session, "right pause down action action");
    EXPECT_THAT(question_in(session),
                testing::MatchesRegex(R"(Save over slot 2 \(map, 2...-..-.. ..:..\)\? \[No\])"));
    for (const char* back : {"attack", "jump", "pause", "action", "down attack"}) {
        tap(session, back);
        EXPECT_EQ(question_in(session), "") << back;
        tap(session, "action");
        EXPECT_THAT(question_in(session), HasSubstr("slot 2")) << "the list is still open";
    }
    EXPECT_EQ(slot("2"), first);
    tap(session, "down action");
    EXPECT_EQ(x_in("2"), 88);
    EXPECT_EQ(slot("2.old"), first);
}

TEST_F(Player, IsAskedBeforeLoadingOnlyWithUnsavedProgressAndCanHaveTheEarlierSave) {
    Session session = start();
    tap(session, "right pause down action action right pause down action action down action");
    tap(session, "pause down down action action");
    EXPECT_EQ(session.world().scene.menus, 0);
    tap(session, "right pause down down action action");
    EXPECT_THAT(question_in(session), HasSubstr("since you last saved is lost. [No]"));
    tap(session, "attack up action action down action");
    EXPECT_EQ(x_of(session), 84);
    EXPECT_EQ(session.world().scene.menus, 0);
    EXPECT_EQ(session.services().saves().unsaved_progress(session.game()), "play");
}

TEST_F(Player, FindsTheCursorOnTheSlotThatHeUsedLastEvenAfterAnAutosave) {
    Session first = start();
    tap(first, "pause down action up action right pause down action up action");
    tap(first, "pause down down action down action right");
    first.autosave();
    Session second = start();
    tap(second, "action action pause down action action");
    EXPECT_THAT(question_in(second), HasSubstr("slot 3"));
}

TEST_F(Player, ContinuesFromTheAutosaveOfAMapEvenWithNoTitleScreen) {
    Session first = start();
    EXPECT_EQ(first.world().scene.menus, 0);
    hold(first, "right:90");
    ASSERT_EQ(first.world().map().name, "cave.tmx");
    Session second = start();
    const std::string saved = slot("auto");
    second.autosave();
    EXPECT_EQ(slot("auto"), saved) << "closing at the title replaces nothing";
    tap(second, "action action");
    EXPECT_EQ(second.world().map().name, "cave.tmx");
    EXPECT_EQ(second.presenter().notice(), "");
}

TEST_F(Player, IsAskedBeforeANewGameReplacesTheOnlyCopyAndStillHasItAfterwards) {
    Session first = start();
    hold(first, "left:30");
    first.autosave();
    Session second = start();
    tap(second, "down action");
    EXPECT_EQ(question_in(second), "Start a new game? Your autosave (map) will be replaced. [No]");
    tap(second, "attack action down action");
    for (int door = 0; door < 3; ++door) {
        tap(second, "right");
        second.autosave();
    }
    EXPECT_EQ(x_in("auto"), 92);
    EXPECT_EQ(x_in("auto.old"), 50);

    tap(second, "pause down action action");
    second.autosave();
    Session third = start();
    tap(third, "down action");
    EXPECT_EQ(third.world().scene.menus, 0) << "all is in slot 1";
}

TEST_F(Player, QuitsToTheTitleWithHisGameSavedAndThePressIsNotTakenAgain) {
    Session session = start({"game.title_screen=true"});
    tap(session, "action right pause up action down");
    hold(session, "action:30 none:5");
    EXPECT_EQ(session.world().clock, 0U);
    EXPECT_EQ(session.world().scene.menus, 1);
    tap(session, "action action");
    EXPECT_EQ(x_of(session), 84);
    EXPECT_EQ(session.world().scene.menus, 0);
}

TEST_F(Player, DoesNotActInTheLoadedGameWithThePressThatLoadedIt) {
    const std::string script =
        "on('tick', function() if keys.pressed('action') then print('acted') end end)";
    Session first = start({}, script);
    tap(first, "right");
    first.autosave();
    Session second = start({}, script);
    tap(second, "action action");
    EXPECT_EQ(game.take_output(), "");
    tap(second, "action");
    EXPECT_EQ(game.take_output(), "acted");
}

TEST_F(Player, IsToldWhenAnAutosaveFailsAndCanStay) {
    game.with("saves/auto.save.new/in-the-way", "");
    Session session = start();
    hold(session, "right:90 none:30");
    EXPECT_THAT(session.presenter().notice(), HasSubstr("The game was not saved"));
    tap(session, "pause up action down action");
    EXPECT_THAT(question_in(session), HasSubstr("Quit, and lose it? [No]"));
    EXPECT_FALSE(session.services().has_quit());
}

TEST_F(Player, AnIdleWindowDoesNotBuryTheProgressOfAnother) {
    Session first = start();
    tap(first, "right");
    first.autosave();
    Session second = start();
    tap(second, "action action right right");
    second.autosave();
    first.autosave();
    EXPECT_EQ(x_in("auto"), 92);
}

TEST_F(Player, KeepsHisAutosaveThroughAMakersTrials) {
    const auto try_out = [&](const char* keys) {
        Session trial =
            start_session(game.save(""), game.options(), {.has_window = true, .autosaves = true})
                .value();
        hold(trial, keys);
        trial.autosave();
        return x_in("auto");
    };
    EXPECT_EQ(try_out("left:1"), 79);
    EXPECT_EQ(try_out("left:2"), 78);
    Session session = start();
    tap(session, "action action right");
    session.autosave();
    EXPECT_EQ(try_out("left:3"), 82);

    GameOptions elsewhere = game.options();
    elsewhere.spawn = Spot{60, 60};
    start_session(game.save(""), elsewhere,
                  {.has_window = true, .autosaves = true, .offers_continue = true})
        .value()
        .autosave();
    EXPECT_EQ(x_in("auto"), 82);
}

TEST_F(Player, HasNoAutosaveIfTheGameTurnsItOffNorUnderRun) {
    Session session = start({"game.autosave=false"});
    hold(session, "right:90");
    session.autosave();
    EXPECT_EQ(lintel({"run", game.files().path(), "--save-dir", slots.folder().string(), "--keys",
                      "right:90"})
                  .status,
              0);
    EXPECT_THAT(slots.names(), IsEmpty());
}

}  // namespace
}  // namespace lintel::test
