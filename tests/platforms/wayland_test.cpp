#include "platforms/support.hpp"

namespace lintel::test {
namespace {

TEST(Wayland, ShowsTheExactPixelsAndTakesKeys) {
    const Scratch files;
    fs::permissions(files.path(), fs::perms::owner_all);
    const std::string runtime = "XDG_RUNTIME_DIR=" + files.path();
    const std::string game = files.path("game");
    output_of({LINTEL_PROGRAM, "new", game});
    output_of({LINTEL_PROGRAM, "run", game, "--screenshot", files.path("first.png")});

    const Display display;
    const Process weston(display.there({runtime, "weston", "--backend=x11-backend.so",
                                        "--use-pixman", "--shell=kiosk-shell.so", "--no-config",
                                        "--socket=test", "--width=960", "--height=540"}));
    ASSERT_TRUE(eventually([&] { return fs::exists(files.path("test")); })) << weston.err();
    Process played({"env", "-u", "DISPLAY", "-u", "SDL_VIDEODRIVER", runtime,
                    "WAYLAND_DISPLAY=test", LINTEL_PROGRAM, "play", game, "--save-dir",
                    files.path("saves"), "--trace"});
    ASSERT_TRUE(prints(played, "hero")) << played.err();
    display.xdotool(
        {"search", "--class", "weston", "windowmove", "0", "0", "windowfocus", "--sync"});
    EXPECT_TRUE(shows(display, read_image(files.path("first.png")), {0, 0}, 3));

    tap(display, played, "Left");
    EXPECT_TRUE(prints(played, R"("facing":"left")"));
    display.xdotool({"key", "Escape"});
    EXPECT_EQ(played.wait().status, 0);
}

}  // namespace
}  // namespace lintel::test
