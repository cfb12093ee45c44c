#include <csignal>

#include "support/check.hpp"
#include "support/desktop.hpp"
#include "support/scripted.hpp"
#include "support/two_windows.hpp"

namespace lintel::test {
namespace {

TEST(Window, KeysWalkTheHeroAndEscapeQuits) {
    Scene scene;
    Desktop desktop({scene
                         .objects(point("hero", "", 80, 64) + box("wall", {110, 0, 120, 240}) +
                                  box("wall", {0, 0, 320, 30}))
                         .save()});

    desktop.focus_window();
    desktop.xdotool({"keydown", "Right"});
    ASSERT_TRUE(reaches(desktop, R"("x":105,"y":64,"z":0,"facing":"right")")) << desktop.state();
    desktop.xdotool({"keyup", "Right", "keydown", "w"});
    ASSERT_TRUE(reaches(desktop, R"("x":105,"y":42,"z":0,"facing":"up")")) << desktop.state();
    desktop.xdotool({"keyup", "w", "key", "--delay", "0", "Left"});
    ASSERT_TRUE(reaches(desktop, R"("facing":"left")")) << "a tap with no delay was lost";
    EXPECT_THAT(desktop.state(), Not(HasSubstr(R"("x":105,)")));

    desktop.xdotool({"key", "Escape"});
    const Outcome outcome = desktop.game().wait();
    EXPECT_EQ(outcome.status, 0) << outcome.err;
}

TEST(Window, TwoPlayTogetherOverLoopback) {
    expect_two_windows_to_play_together({LINTEL_PROGRAM, "play"});
}

TEST(Window, JoinsFromTheTitleAndComesBackToItWithItsOwnSavesUntouched) {
    Scripted game("", "game.players = 2\ngame.title_screen = true");
    const std::string folder = game.save("flags.has_begun = true");
    const Scratch saves;
    Process host({LINTEL_PROGRAM, "run", folder, "--host", "127.0.0.1:0", "--progress", "--keys",
                  "none:2 action:1 none:60", "--save-dir", saves.path("host")});
    const Command invitation = joining(host);
    Desktop guest({folder, "--progress", "--save-dir", saves.path()});
    guest.focus_window();
    const auto tap = [&](const char* key) { guest.xdotool({"key", key, "sleep", "0.15"}); };
    for (const char* key : {"Up", "Up", "Return"}) tap(key);
    for (const std::string& text : {invitation[1], invitation[3]}) {
        guest.xdotool({"type", text});
        tap("Return");
    }
    const Outcome hosted = host.wait();
    EXPECT_THAT(hosted.out, HasSubstr(R"("has_begun":true)")) << hosted.err;
    EXPECT_TRUE(reaches(guest, R"("menu":true,"notice":"The host has ended the game.")"))
        << guest.state();
    EXPECT_THAT(guest.game().out(), HasSubstr(R"("has_begun":true)"));
    tap("Escape");
    EXPECT_EQ(guest.game().wait().status, 0);
    EXPECT_FALSE(std::filesystem::exists(saves.path("auto.save")));
}

TEST(Window, KeysJumpStrikeLiftAndShoot) {
    Scene scene;
    Desktop desktop(
        {scene
             .objects(point("hero", "", 80, 64) + point("enemy", "", 80, 94, {{"health", "99"}}) +
                      box("wall", {0, 94, 320, 100}) + point("pot", "", 67, 66))
             .save(),
         "--actors"});
    const auto has_shown = [&](const char* text) {
        return eventually([&] { return desktop.game().out().find(text) != std::string::npos; });
    };
    const auto presses_until = [&](const char* key, const char* text) {
        return eventually([&] {
            desktop.xdotool({"key", key});
            return desktop.game().out().find(text) != std::string::npos;
        });
    };
    desktop.focus_window();
    desktop.xdotool({"key", "space"});
    EXPECT_TRUE(has_shown(R"("altitude":15)"));
    EXPECT_TRUE(presses_until("x", R"("health":97)"));
    EXPECT_TRUE(presses_until("c", R"("name":"arrow")"));
    EXPECT_TRUE(presses_until("Left", R"("facing":"left")"));
    EXPECT_TRUE(presses_until("z", R"("altitude":13,"health":0)"));
}

TEST(Window, ShowsTheFrameAtAWholeScaleAndTheOverlayOnF1) {
    Scene scene({30, 20});
    const Image sheet = paint({48, 48}, [](int x, int y) {
        return Rect{16, 16, 32, 32}.contains(Point{x, y}) ? green : magenta;
    });
    scene.filled_layer("Ground", scene.sheet(sheet, {16, 16}) + 4);
    Game twin = scene.open();
    Desktop desktop({scene.save(), "--scale", "1"});

    const std::string window = desktop.focus_window();
    desktop.xdotool({"windowmove", "--sync", window, "0", "0"});
    EXPECT_TRUE(shows(desktop, screenshot(twin), {0, 0}, 1));
    // Two and a half times the view.
    desktop.xdotool({"windowsize", "--sync", window, "800", "450"});
    EXPECT_TRUE(shows(desktop, screenshot(twin), {80, 45}, 2));
    EXPECT_EQ(desktop.photograph().at(79, 200), black);
    desktop.xdotool({"key", "F1"});
    EXPECT_TRUE(shows(desktop, screenshot(twin, {.overlay = true}), {80, 45}, 2));

    desktop.game().signal(SIGTERM);
    EXPECT_EQ(desktop.game().wait().status, 0);
}

TEST(Window, APackedGamePausesOnEscapeAndContinuesAfterBeingClosedUnsaved) {
    Scripted game(box("wall", {110, 0, 120, 240}), "game.title = 'Quest'\ngame.id = 'quest'");
    const Scratch files;
    const Outcome packed =
        lintel({"pack", game.save(""), "--target", "linux", "-o", files.path("dist")});
    ASSERT_EQ(packed.status, 0) << packed.err;
    const Command player{files.path("dist/quest")};
    const Command options{"--save-dir", files.path("saves"), "--progress"};
    {
        Desktop desktop(options, player);
        desktop.focus_window("Quest");
        desktop.xdotool({"keydown", "Right"});
        ASSERT_TRUE(reaches(desktop, R"("x":105,)"));
        desktop.xdotool({"keyup", "Right", "key", "Escape"});
        ASSERT_TRUE(reaches(desktop, R"("menu":true)"));
        desktop.xdotool({"key", "Escape"});
        ASSERT_TRUE(reaches(desktop, R"("menu":false)"));
        desktop.game().signal(SIGHUP);
        EXPECT_EQ(desktop.game().wait().status, 0);
    }
    Desktop desktop(options, player);
    desktop.focus_window("Quest");
    EXPECT_THAT(desktop.state(), AllOf(HasSubstr(R"("x":80,)"), HasSubstr(R"("menu":true)")));
    desktop.xdotool({"key", "Return", "key", "Return"});
    EXPECT_TRUE(reaches(desktop, R"("x":105,)"));
    EXPECT_TRUE(reaches(desktop, R"("menu":false)"));
}

/// Taps each key in turn, and gives the game some ticks after each.
void tap_slowly(const Desktop& desktop, const std::vector<std::string>& keys, int ticks = 2) {
    const auto tick = [&] { return std::stoi(desktop.state().substr(8)); };
    for (const std::string& key : keys) {
        desktop.xdotool({"key", key});
        const int before = tick();
        eventually([&] { return tick() > before + ticks || tick() < before; });
    }
}

TEST(Window, ContinueAndResetAreInReachAfterEveryKeyIsReboundAtRandom) {
    Scripted game("", "game.title_screen = true");
    const std::string saves = game.files().path("saves");
    const Command options{game.save("flags.begun = true"), "--save-dir", saves, "--progress"};
    const std::vector<std::string> to_controls{"Up", "Up", "Return", "Up", "Return"};
    {
        Desktop desktop(options);
        desktop.focus_window();
        tap_slowly(desktop, {"Return", "F5", "p"});
        tap_slowly(desktop, to_controls);
        std::vector<std::string> keys{"Up", "Down", "Left", "KP_Enter", "z",
                                      "x",  "p",    "q",    "7",        "Tab"};
        Random random(5);
        for (int row = 0; row < 9; ++row) {
            const auto key = keys.begin() + random.between(0, std::ssize(keys) - 1);
            tap_slowly(desktop, {"Return", *key, "Down"});
            keys.erase(key);
        }
        ASSERT_THAT(read_file(saves + "/options.toml"), HasSubstr("pause = "));
    }
    Desktop desktop(options);
    desktop.focus_window();
    tap_slowly(desktop, to_controls);
    tap_slowly(desktop, {"Up", "KP_Enter", "Escape", "Escape", "Down", "Down", "Return", "Return"});
    EXPECT_THAT(read_file(saves + "/options.toml"), Not(HasSubstr("pause = ")));
    EXPECT_TRUE(reaches(desktop, R"("begun":true)")) << desktop.state();
}

TEST(Window, APackedGameIsClickedHasItsIconAndPausesWithoutTheFocus) {
    Scripted game("",
                  "game.title = 'Quest'\ngame.id = 'quest'\ngame.title_screen = true\n"
                  "game.icon = 'icon.png'");
    game.files().write("icon.png", Image({8, 8}, magenta));
    const Scratch files;
    ASSERT_EQ(lintel({"pack", game.save(""), "--target", "linux", "-o", files.path("dist")}).status,
              0);
    Desktop desktop({"--progress", "--scale", "1"}, {files.path("dist/quest")});
    const std::string window = desktop.focus_window("Quest");
    const std::string properties =
        desktop.run_there({"xprop", "-id", window, "-notype", "32c", " $0+\n", "_NET_WM_ICON",
                           "_NET_WM_BYPASS_COMPOSITOR"});
    EXPECT_THAT(properties, HasSubstr(fmt::format("64, 64, {}", 0xffff00ffU)));
    EXPECT_THAT(properties, HasSubstr("_NET_WM_BYPASS_COMPOSITOR:"));

    desktop.xdotool({"mousemove", "--window", window, "160", "118", "click", "1"});
    ASSERT_TRUE(reaches(desktop, R"("menu":false)"));
    desktop.xdotool({"mousemove", "0", "0", "windowfocus", "0"});
    EXPECT_TRUE(reaches(desktop, R"("menu":true)"));
}

TEST(Window, AHintShowsAKeyAsTheLayoutLabelsIt) {
    const auto script = [](const char* text) {
        return fmt::format("on('draw', function() draw.text('{}', 9, 9) end)", text);
    };
    Scripted game("", "text.markup = true");
    Game french = game.open(script("W"));
    Desktop desktop({game.save(script("{key:action}")), "--scale", "1"});
    desktop.xdotool({"windowmove", "--sync", desktop.focus_window(), "0", "0"});
    desktop.run_there({"setxkbmap", "fr"});
    desktop.xdotool({"key", "F2", "key", "F2"});
    EXPECT_TRUE(shows(desktop, screenshot(french), {0, 0}, 1));
}

TEST(Window, TheMouseAndAGamesOwnKeysPlayAndTypedLettersDoNot) {
    Scripted game("", "[keys.name]\nkeyboard = ['N', 'Mouse Right']");
    Desktop desktop({game.save(R"(on("tick", function()
            if keys.pressed("click") then flags.at = pointer.x .. "," .. pointer.y end
            if keys.pressed("name") then after(1, function() flags.name = ask_text("Who?") end) end
        end))"),
                     "--scale", "2", "--progress", "--save-dir", game.files().path("saves")});
    const std::string window = desktop.focus_window();
    desktop.xdotool({"mousemove", "--window", window, "241", "129", "click", "1"});
    ASSERT_TRUE(reaches(desktop, R"("at":"120,64")")) << desktop.state();

    desktop.xdotool({"key", "n"});
    ASSERT_TRUE(reaches(desktop, R"("menu":true)"));
    // Were they keys, these would steer, erase, pick a letter and finish; and Backspace would
    // rewind.
    desktop.xdotool({"type", "Wax zpq"});
    desktop.xdotool({"key", "BackSpace", "key", "Return"});
    ASSERT_TRUE(reaches(desktop, R"("name":"Wax zp")")) << desktop.state();

    desktop.xdotool({"click", "3"});
    ASSERT_TRUE(reaches(desktop, R"("menu":true)"));
    desktop.xdotool({"mousemove", "--window", window, "128", "140", "click", "1", "key", "Tab"});
    EXPECT_TRUE(reaches(desktop, R"("name":"A")")) << desktop.state();
    EXPECT_THAT(desktop.state(), HasSubstr(R"("x":80,"y":64,)"));
}

TEST(Window, PlaysAScriptJustAsRunDoes) {
    const std::string game = LINTEL_SOURCE_DIR "/games/lantern";
    Desktop desktop({game, "--keys", "up:40 left+up:20", "--ticks", "70"});
    const Outcome played = desktop.game().wait();
    EXPECT_EQ(played.status, 0);
    EXPECT_TRUE(
        played.out ==
        lintel({"run", game, "--keys", "up:40 left+up:20", "--ticks", "70", "--trace"}).out);
}

}  // namespace
}  // namespace lintel::test
