#include <set>
#include "support/check.hpp"
#include "support/property.hpp"
#include "support/seat.hpp"

namespace lintel::test {
namespace {

constexpr Point back_button{300, 174};
const std::string to_controls = "Escape,Up,Up,Return,Up,Return";

TEST(Menus, TheMouseAloneStartsAnswersSetsOptionsSavesAndReplays) {
    Scripted game("", "game.title_screen = true");
    Seat seat(game, R"(say("Well.") flags.answer = ask("Which?", { "Tea", "Milk", "Soup" }))");
    seat.click(seat.find("Options"));
    const int music = seat.find("Music").y;
    seat.click({226, music});
    EXPECT_EQ(seat.preferences().music, 80);
    for (int round = 0; round < 2; ++round) seat.click({198, music});
    EXPECT_EQ(seat.preferences().music, 60);
    seat.click(back_button);
    seat.click(seat.find("New game"));

    EXPECT_THAT(seat.words(), HasSubstr("Well."));
    seat.click({10, 10});
    seat.click({10, 10});
    EXPECT_THAT(seat.words(), HasSubstr("Tea, 1/3")) << "a click beside the answers chose one";
    seat.click(seat.find("Milk", 295));
    EXPECT_EQ(seat.world().progress.script_flags().at("answer"), Value(std::string("Milk")));

    seat.tap("Escape");
    seat.click(seat.find("Save"));
    seat.click(seat.find("2  Empty"));
    EXPECT_TRUE(std::filesystem::exists(game.files().path("saves/2.save")));
    EXPECT_THAT(seat.session().warnings().take(), IsEmpty());

    EXPECT_EQ(seat.hash_of_replay(game), hash_of(seat.world()));
}

TEST(Menus, AMouseThatLiesStillPicksNothing) {
    Scripted game;
    Seat seat(game, "");
    seat.tap("Escape");
    const Point quit = seat.find("Quit");
    seat.tap("Escape");
    seat.point_at(quit + Point{1, 0});
    seat.tap("Escape");
    EXPECT_THAT(seat.words(), HasSubstr("Resume, 1/5"));
}

TEST(Menus, ALongListScrollsByDraggingByItsBarAndByTheWheel) {
    Scripted game;
    Seat seat(game, R"(local rows = {}
        for at = 1, 40 do rows[at] = { text = "Row " .. at, choose = function() return at end } end
        print(require("menus.list")({ rows = function() return rows end })))");
    seat.turn_wheel(true);
    seat.wait(2);
    EXPECT_THAT(seat.words(), HasSubstr("Row 2, 2/40"));
    seat.click({205, 140});
    EXPECT_THAT(seat.words(), HasSubstr("Row 13, 13/40"));
    seat.point_at({160, 140});
    seat.press_button(Seat::keyboard, "Mouse Left", true);
    seat.wait(1);
    seat.point_at({160, 20});
    seat.press_button(Seat::keyboard, "Mouse Left", false);
    seat.wait(2);
    EXPECT_EQ(game.take_output(), "") << "a drag chose a row";
    seat.click({160, 14});
    EXPECT_EQ(game.take_output(), "23");
    EXPECT_THAT(seat.session().warnings().take(), IsEmpty());
}

TEST(Menus, EveryOneOfManyAnswersCanBeClicked) {
    Scripted game;
    Seat seat(game,
              R"(local all = {} for at = 1, 20 do all[at] = "N" .. at end print(ask("?", all)))");
    for (int page = 0; page < 2; ++page) seat.click({310, 115});
    seat.click(seat.find("N20", 285));
    EXPECT_EQ(game.take_output(), "N20 20");
}

TEST(Menus, AClickChoosesAnItem) {
    Scripted game("", "hero.items = ['bow', 'bomb:3']");
    Seat seat(game, R"(on("draw", function() flags.chosen = items.chosen() end))");
    seat.tap("Escape");
    std::set<Value> chosen;
    for (const int x : {104, 126}) {
        seat.click({x, 52});
        chosen.insert(seat.world().progress.script_flags().at("chosen"));
    }
    EXPECT_EQ(chosen.size(), 2U);
}

TEST(Menus, ContinueAndResetAreInReachWhateverIsRebound) {
    for_each_seed(6, [](Random& random) {
        Scripted game("", "game.title_screen = true");
        const bool has_pad = random.percent(50);
        const int device = has_pad ? Seat::pad : Seat::keyboard;
        std::vector<std::string_view> buttons = split(keyboard_buttons, "|");
        std::erase_if(buttons, is_mouse_button);
        if (has_pad)
            buttons = {"a", "b", "x", "y", "start", "back", "dpup", "dpdown", "lefttrigger"};
        {
            Seat seat(game, "hero:place(99, 99)");
            seat.tap("Return");
            ASSERT_TRUE(seat.session().save("1"));
            seat.tap(to_controls);
            for (int row = 0; row < 9; ++row) {
                seat.tap("Return");
                seat.wait(20);
                const std::string button(buttons[random.between(0, std::ssize(buttons) - 1)]);
                for (const bool is_down : {true, false}) seat.press_button(device, button, is_down);
                seat.wait(2);
                seat.tap("Down");
            }
        }
        Seat seat(game, "hero:place(99, 99)");
        ASSERT_NE(seat.preferences(), Preferences{});
        seat.tap(has_pad ? "dpup,dpup,a,dpup,a,dpup" : "Up,Up,Return,Up,Keypad Enter,Up", device);
        ASSERT_THAT(seat.words(), HasSubstr("Reset, 10/10"));
        const Preferences rebound = seat.preferences();
        seat.tap(has_pad ? "b,b,dpdown,dpdown,a,a" : "Escape,Escape,Down,Down,Return,Return",
                 device);
        EXPECT_EQ(seat.world().hero().foot(), (Point{99, 99}));
        EXPECT_EQ(seat.preferences(), rebound);
        seat.tap(to_controls + ",Up,Return");
        EXPECT_EQ(seat.preferences(), Preferences{});
    });
}

TEST(Rebinding, SaysHowToCancelAndIgnoresThePressThatOpenedIt) {
    Scripted game;
    Seat seat(game, "");
    seat.tap(to_controls + ",Return,Return");
    EXPECT_THAT(seat.words(), AllOf(HasSubstr("for Left"), HasSubstr("To cancel")));
    seat.tap("Escape,Return");
    seat.click({5, 5});
    EXPECT_THAT(seat.words(), HasSubstr("Left, Left arrow, A   D-pad left, 1/10"));
    seat.tap("a", Seat::pad);
    seat.wait(605);
    EXPECT_THAT(seat.words(), HasSubstr("1/10"));
    EXPECT_EQ(seat.preferences(), Preferences{});
}

TEST(Rebinding, SaysWhatItHasTakenAKeyFrom) {
    Scripted game;
    Seat seat(game, "");
    seat.tap(to_controls + ",Return,X");
    EXPECT_THAT(seat.words(), HasSubstr("Taken from Attack, which now has J"));
    seat.tap("Return");
    seat.tap("start", Seat::pad);
    EXPECT_THAT(seat.words(), HasSubstr("Taken from Pause, which now has D-pad left"));
    seat.tap("Return,Q");
    EXPECT_THAT(seat.words(), Not(HasSubstr("Taken")));
}

TEST(Menus, TheFullscreenRowFollowsTheScreen) {
    Scripted game;
    Seat seat(game, "");
    seat.tap("Escape,Up,Up,Return,Down,Down,Down,Return");
    EXPECT_THAT(seat.words(), HasSubstr("Fullscreen, On"));
    seat.session().services().report_fullscreen(false);
    seat.wait(1);
    EXPECT_THAT(seat.words(), HasSubstr("Fullscreen, Off"));
    seat.session().services().report_fullscreen(false, false);
    seat.wait(1);
    EXPECT_THAT(seat.words(), HasSubstr("Fullscreen, Not available"));
}

TEST(Menus, AnAbsentPlayersGamePausesOnceItCanAndAnswersNoQuestion) {
    Scripted game;
    Seat seat(game, R"(print(ask("Sure?", { "Yes", "No" }, { cancel = "No" })))");
    seat.pause_for_absence();
    seat.wait(9);
    EXPECT_THAT(seat.words(), HasSubstr("Sure?"));
    seat.tap("Return");
    EXPECT_EQ(seat.world().scene.menus, 0) << "the player is back";
    for (int time = 0; time < 2; ++time) {
        seat.pause_for_absence();
        seat.wait(3);
        EXPECT_THAT(seat.words(), HasSubstr("Paused"));
    }
}

}  // namespace
}  // namespace lintel::test
