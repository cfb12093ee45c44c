#include <csignal>
#include "core/text.hpp"
#include "support/desktop.hpp"
#include "support/scripted.hpp"

namespace lintel::test {
namespace {

bool complains(Desktop& desktop, std::string_view words) {
    return eventually([&] { return desktop.game().err().find(words) != std::string::npos; });
}

/// In a window at the screen's corner, at a scale of 1.
bool has_colour(const Desktop& desktop, Rect area, Pixel colour) {
    return eventually(
        [&] { return std::ranges::count(desktop.photograph().cropped(area).pixels, colour) > 0; });
}

void take_the_corner(const Desktop& desktop) {
    desktop.xdotool({"windowmove", "--sync", desktop.focus_window(), "0", "0"});
}

int tick_of(const Desktop& desktop) {
    return std::stoi(desktop.state().substr(8));
}

constexpr Rect whole_view{0, 0, 320, 180};
constexpr Pixel error_text = rgba(255, 140, 140);

TEST(Live, ReloadsWhatIsSavedInPlaceOrByRenameAndOutlastsWhatIsBroken) {
    Scripted game(box("wall", {110, 0, 120, 240}));
    Desktop desktop({game.save("flags.kept = flags.kept or 7"), "--scale", "1", "--progress"});
    take_the_corner(desktop);
    desktop.xdotool({"keydown", "Right"});
    ASSERT_TRUE(reaches(desktop, R"("x":105,"y":64)"));
    desktop.xdotool({"keyup", "Right"});

    game.with("map.lua", "flags.edit = flags.kept + 1");
    EXPECT_TRUE(reaches(desktop, R"("edit":8)"));
    std::filesystem::rename(game.files().write("draft.png", Image({16, 16}, magenta)),
                            game.files().path("tiles1.png"));
    EXPECT_TRUE(has_colour(desktop, {0, 170, 9, 179}, magenta));
    game.with("scripts/game.lua", "flags.added = true");
    EXPECT_TRUE(reaches(desktop, R"("added":true)"));

    const std::string whole = game.arena.scene.text();
    game.with("map.tmx", whole.substr(0, whole.size() / 2));
    EXPECT_TRUE(complains(desktop, "map.tmx:"));
    EXPECT_TRUE(has_colour(desktop, whole_view, error_text));
    const int tick = tick_of(desktop);
    EXPECT_TRUE(eventually([&] { return tick_of(desktop) > tick + 5; }));
    game.arena.scene.layer("Mark", {{1, 6, game.arena.scene.plain_tile(blue)}});
    std::filesystem::rename(game.files().write("map.tmx~", game.arena.scene.text()),
                            game.files().path("map.tmx"));
    EXPECT_TRUE(has_colour(desktop, whole_view, blue));
    EXPECT_THAT(desktop.photograph().cropped(whole_view).pixels,
                Not(testing::Contains(error_text)));
    EXPECT_THAT(desktop.state(), HasSubstr(R"("x":105,"y":64)"));
    game.with("lintel.toml", read_file(game.files().path("lintel.toml")) + "view.size = '320x100'");
    EXPECT_TRUE(reaches(desktop, R"("camera":{"x":0,"y":14})"));
}

TEST(Live, AScriptsErrorIsShownAndPlayGoesOnAfterAFix) {
    Scripted game;
    const std::string saves = game.files().path("saves");
    Desktop desktop({game.save("\nafter(9, function() error('oops') end)"), "--scale", "1",
                     "--save-dir", saves});
    take_the_corner(desktop);
    EXPECT_TRUE(complains(desktop, "map.lua:2: error: oops"));
    EXPECT_TRUE(has_colour(desktop, whole_view, error_text));
    EXPECT_THAT(lintel({"run", game.files().path(), "--replay", saves + "/crash.replay"}).err,
                HasSubstr("map.lua:2: error: oops"));
    game.with("map.lua", "after(9, function() hero:place(50, 50) end)");
    EXPECT_TRUE(reaches(desktop, R"("x":50,"y":50)"));
    desktop.xdotool({"key", "Escape"});
    EXPECT_EQ(desktop.game().wait().status, 0);
}

TEST(Live, KeysRewindStepSaveLoadInspectAndKeepARecording) {
    Scripted game(box("wall", {110, 0, 120, 240}));
    const std::string saves = game.files().path("saves");
    Desktop desktop({game.save(""), "--scale", "1", "--save-dir", saves});
    take_the_corner(desktop);
    desktop.xdotool({"key", "F5", "keydown", "Right"});
    ASSERT_TRUE(reaches(desktop, R"("x":105,)"));
    desktop.xdotool({"keyup", "Right", "key", "F9"});
    ASSERT_TRUE(reaches(desktop, R"("x":80,)"));
    desktop.xdotool({"keydown", "Right"});
    ASSERT_TRUE(reaches(desktop, R"("x":105,)"));

    desktop.xdotool(
        {"keyup", "Right", "key", "F2", "key", "F1", "mousemove", "105", "58", "click", "1"});
    ASSERT_TRUE(complains(desktop, "box 10x12 at 100,52, floor 0"));
    const std::string stopped = desktop.state();
    const int tick = tick_of(desktop);
    desktop.xdotool({"key", "F3"});
    EXPECT_TRUE(eventually([&] { return tick_of(desktop) == tick - 1; }));
    desktop.xdotool({"key", "F4", "key", "F8"});
    EXPECT_TRUE(reaches(desktop, stopped));
    ASSERT_TRUE(complains(desktop, "recording-1.replay"));
    EXPECT_EQ(
        trim(lintel({"run", game.files().path(), "--replay", saves + "/recording-1.replay"}).out),
        trim(stopped));
    desktop.xdotool({"keydown", "BackSpace"});
    EXPECT_TRUE(reaches(desktop, R"("x":80,)"));

    desktop.game().signal(SIGSEGV);
    EXPECT_EQ(desktop.game().wait().status, 128 + SIGSEGV);
    EXPECT_EQ(lintel({"run", game.files().path(), "--replay", saves + "/crash.replay"}).status, 0);
}

TEST(Live, AKeyReboundInTheOptionsWorksAndIsKept) {
    Scripted game(box("wall", {30, 0, 40, 240}));
    const std::string saves = game.files().path("saves");
    Desktop desktop({game.save(""), "--save-dir", saves, "--progress"});
    desktop.focus_window();
    const auto press = [&](const char* key) {
        const int tick = tick_of(desktop);
        desktop.xdotool({"key", key});
        eventually([&] { return tick_of(desktop) > tick + 6; });
    };
    for (const char* key :
         {"p", "Up", "Up", "Return", "Up", "Return", "Return", "n", "x", "x", "x"})
        press(key);
    ASSERT_TRUE(reaches(desktop, R"("menu":false)"));
    desktop.xdotool({"keydown", "n"});
    EXPECT_TRUE(reaches(desktop, R"("x":45,)"));
    EXPECT_THAT(read_file(saves + "/options.toml"), HasSubstr("left = [ 'N' ]"));
}

}  // namespace
}  // namespace lintel::test
