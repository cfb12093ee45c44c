// These tests run on Linux, and try the programs for other systems as a user there would.
#pragma once

#include <fmt/format.h>

#include "core/text.hpp"
#include "support/check.hpp"
#include "support/desktop.hpp"

namespace lintel::test {

namespace fs = std::filesystem;

inline const std::string checkout = LINTEL_SOURCE_DIR;
inline const std::string lantern = checkout + "/games/lantern";

inline Command operator+(Command first, const Command& rest) {
    first.insert(first.end(), rest.begin(), rest.end());
    return first;
}

/// What the command printed. It must succeed.
inline std::string output_of(const Command& command) {
    const Outcome outcome = run(command);
    if (outcome.status != 0)
        throw std::runtime_error(fmt::format("{} ended with {}: {}{}", fmt::join(command, " "),
                                             outcome.status, outcome.out, outcome.err));
    return outcome.out;
}

inline void pack(const std::string& game, const std::string& target, const std::string& folder,
                 const Command& more = {}) {
    output_of(Command{LINTEL_PROGRAM, "pack", game, "--target", target, "-o", folder} + more);
}

/// Plays a bundled game to its end with `player`, and natively, and compares all that comes out.
inline void expect_native_ending(const std::string& game, const Command& player) {
    const Scratch files;
    const auto options = [&](const std::string& name) {
        return Command{
            "--replay", game + "/tests/complete.replay", "--screenshot", files.path(name + ".png"),
            "--record", files.path(name + ".replay"),    "--progress",   "--actors"};
    };
    const std::string native = output_of(Command{LINTEL_PROGRAM, "run", game} + options("native"));
    EXPECT_EQ(output_of(player + Command{"--no-window"} + options("other")), native);
    EXPECT_EQ(read_image(files.path("other.png")), read_image(files.path("native.png")));
    EXPECT_TRUE(read_file(files.path("other.replay")) == read_file(files.path("native.replay")));
}

/// The command that starts a program in a Windows that was made for this run of the tests.
inline Command wine(const std::string& program = "wine") {
    static const Scratch prefix;
    static const Command variables{"env",
                                   "-u",
                                   "SDL_VIDEODRIVER",
                                   "WINEPREFIX=" + prefix.path(),
                                   "WINEDEBUG=-all",
                                   "WINEDLLOVERRIDES=mscoree,mshtml,winemenubuilder.exe=",
                                   "LC_ALL=C.UTF-8"};
    static const std::string made = output_of(Command{"env", "DISPLAY="} + variables +
                                              Command{"sh", "-c", "wineboot && wineserver -w"});
    return variables + Command{program};
}

/// Where this system sees a Windows path, which may have %NAME% in it.
inline std::string seen_from_linux(const std::string& path) {
    const std::string expanded(trim(output_of(wine() + Command{"cmd", "/c", "echo", path})));
    return std::string(trim(output_of(wine() + Command{"winepath", "-u", expanded})));
}

/// Wine stays on the display that it first saw, so it is shut down before another is used.
inline void shut_wine_down() {
    run(wine("wineserver") + Command{"-k"});
    run(wine("wineserver") + Command{"-w"});
}

/// Holds a key until the game has seen it, as a finger would.
inline void tap(const Display& display, const Process& game, const std::string& key) {
    for (const char* way : {"keydown", "keyup"}) {
        const auto lines = [&] { return std::ranges::count(game.out(), '\n'); };
        display.xdotool({way, key});
        const auto before = lines();
        ASSERT_TRUE(eventually([&] { return lines() > before + 8; })) << key << game.err();
    }
}

inline bool prints(const Process& game, std::string_view part) {
    return eventually([&] { return Desktop::last_line_of(game).find(part) != std::string::npos; });
}

}  // namespace lintel::test
