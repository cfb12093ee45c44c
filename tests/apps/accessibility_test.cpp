#include "sim/dialogue_layout.hpp"
#include "support/check.hpp"
#include "support/seat.hpp"

namespace lintel::test {
namespace {

Scripted& with_options(Scripted& game, const std::string& options) {
    return game.with("saves/options.toml", "format = 1\n" + options);
}

const std::string to_accessibility = "Escape,Up,Up,Return,Up,Up,Return";

TEST(Accessibility, EveryGameHasTheOptionsAndKeepsThem) {
    Scripted game;
    Seat(game, "").tap(to_accessibility +
                       ",Right,Down,Left,Down,Left,Down,Return,Down,Return,Down,Return,Return,Down,"
                       "Return");
    EXPECT_EQ(Seat(game, "").preferences(), (Preferences{.text_size = 150,
                                                         .text_speed = 50,
                                                         .game_speed = 90,
                                                         .shake = false,
                                                         .flashing = false,
                                                         .toggles = "left right up down attack"}));
}

TEST(Accessibility, LargerTextTakesMorePagesAndStillReplaysAndLoadsExactly) {
    const std::string script = "say(('Some long words. '):rep(30)) flags.done = true";
    std::vector<int> pages;
    for (const int size : {100, 150, 200}) {
        Scripted game;
        Seat seat(with_options(game, fmt::format("text_size = {}", size)), script);
        seat.tap("Z,Z");
        ASSERT_TRUE(seat.session().save("1"));
        GameOptions elsewhere = game.options();
        elsewhere.load = "1";
        EXPECT_EQ(hash_of(open_session(game.files().path(), elsewhere).world()),
                  hash_of(seat.world()));
        for (pages.push_back(2); seat.world().dialogue.is_open(); ++pages.back()) seat.tap("Z");
        EXPECT_EQ(seat.hash_of_replay(game), hash_of(seat.world()));
    }
    EXPECT_THAT(pages, ElementsAre(3, 5, 6));
}

TEST(Accessibility, ALongAnswerIsOnlyAsLargeAsFits) {
    Scripted game;
    Seat seat(with_options(game, "text_size = 200"),
              "ask('Which way?', { 'Take the long road over the mountain', 'No' })");
    const DialogueLayout layout(seat.world(), steady_view(seat.world()));
    EXPECT_EQ(layout.choice_size.percent, 150);
    EXPECT_LT(layout.choices.width(), layout.box.width());
}

TEST(Accessibility, AFingerReachesDoneInALargePromptWithoutTyping) {
    Scripted game;
    Seat seat(with_options(game, "text_size = 200"), "print('[' .. ask_text('Who?') .. ']')");
    seat.click({300, 48});
    seat.click({260, 135});
    EXPECT_EQ(game.take_output(), "[]");
}

TEST(Accessibility, TextSpeedScalesTheGamesOwn) {
    for (const auto& [own, percent, ticks] : {std::tuple(60, 100, 60),
                                              {60, 50, 120},
                                              {60, 200, 30},
                                              {60, 0, 0},
                                              {0, 200, 0},
                                              {0, 50, 120}}) {
        Scripted game("", fmt::format("text.speed = {}", own));
        Seat seat(with_options(game, fmt::format("text_speed = {}", percent)),
                  "wait(1) say(('a'):rep(60))");
        seat.wait(200);
        EXPECT_EQ(seat.world().dialogue.ticks, ticks) << own << " at " << percent;
    }
}

TEST(Accessibility, WithNoShakeOnlyThePictureIsSteady) {
    Scripted game(point("pot", "", 100, 100));
    Seat shaken(game, "camera.shake(60, 3)");
    Seat steady(with_options(game, "shake = false"), "camera.shake(60, 3)");
    const Image first = steady.picture();
    EXPECT_NE(shaken.picture(), first);
    for (Seat* seat : {&shaken, &steady}) seat->wait(2);
    EXPECT_EQ(steady.picture(), first);
    EXPECT_EQ(hash_of(steady.world()), hash_of(shaken.world()));
}

TEST(Accessibility, ReducedFlashingFlattensAnyStrobeAndLetsALastingChangeThrough) {
    Scripted game;
    Seat seat(with_options(game, "flashing = false"), R"(on("draw", function()
        local tick = system.ticks()
        draw.rect(0, 0, 320, 180, (tick > 60 or tick // 5 % 2 == 1) and "#ffffff" or "#000000")
    end))");
    unsigned brightest = 0;
    for (int tick = 0; tick < 55; ++tick, seat.wait(1))
        brightest = std::max(brightest, channel(seat.picture().at(9, 9), 1));
    EXPECT_LT(brightest, 25U);
    for (int tick = 0; tick < 130; ++tick, seat.wait(1)) seat.draw();
    EXPECT_EQ(seat.picture().at(9, 9), white);
}

TEST(Accessibility, AToggleHoldsUntilTheNextPressOrAMenu) {
    Scripted game("", "hero.items = ['sword']");
    Seat seat(with_options(game, "toggles = 'left right up down attack gone'"), "");
    const auto held = [&] { return seat.world().player().input.now; };
    seat.tap("X");
    seat.wait(60);
    EXPECT_EQ(seat.world().player().state, HeroState::charging);
    seat.tap("J");
    EXPECT_EQ(seat.world().player().state, HeroState::spinning);
    seat.tap("Right,Down");
    EXPECT_EQ(held(), (Keys{Key::right, Key::down}));
    seat.tap("Left,Down");
    EXPECT_EQ(held(), Keys{Key::left});
    seat.tap("Escape,Down,Down");
    EXPECT_THAT(seat.words(), HasSubstr("Load, 3/5"));
    seat.tap("Escape");
    EXPECT_EQ(held(), Keys{});
}

TEST(Accessibility, AScreenReaderGetsWhatAScriptDrawsOrWhatItSaysInstead) {
    Scripted game;
    Seat seat(game, R"(on("draw", function()
            draw.text("Score 5", 0, 0)
            draw.text("Score 5", 1, 1, { spoken = false })
            draw.text("***", 0, 20, { spoken = "Three stars" })
        end)
        say("Hello.", { name = "Ann" }))");
    EXPECT_EQ(seat.words(), "Score 5 \nThree stars \nAnn: Hello. \n");
}

}  // namespace
}  // namespace lintel::test
