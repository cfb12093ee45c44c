#include <fmt/os.h>
#include "table.hpp"

namespace lintel::bench {
namespace {

/// An empty game, which speaks once its first frame has been shown.
std::filesystem::path save_love_game() {
    std::filesystem::path folder = folder_for("love");
    fmt::output_file((folder / "main.lua").string()).print("{}", R"(local frames = 0
function love.update()
  frames = frames + 1
  if frames == 2 then print("shown") io.stdout:flush() end
end
)");
    // There may be no sound device to wait for.
    fmt::output_file((folder / "conf.lua").string())
        .print("function love.conf(t) t.modules.audio = false end\n");
    return folder;
}

}  // namespace

void start_rows(const Effort& effort) {
    Child server(
        {"Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-noreset", "-screen", "0", "1280x720x24"});
    const std::string display = "DISPLAY=:" + server.read_line();
    const std::string empty_game = save_love_game();
    Samples samples;
    const auto time = [&](const std::string& name, int lines, std::vector<std::string> command) {
        command.insert(command.begin(), {"env", display, "SDL_VIDEODRIVER=x11",
                                         "XDG_DATA_HOME=" + folder_for("data").string()});
        const auto start = std::chrono::steady_clock::now();
        Child game(command);
        for (int line = 0; line < lines; ++line) game.read_line();
        samples.add(name, ms_since(start));
        samples.add(name + " memory", game.memory("VmHWM"));
    };
    for (int round = 0; round < 2 * effort.rounds + 1; ++round) {
        // The trace of tick 1 follows the first frame.
        time("lintel", 2, {LINTEL_PROGRAM, "play", LINTEL_SOURCE_DIR "/games/lantern", "--trace"});
        time("love", 1, {"love", empty_game});
    }
    print_row("Start to first frame, wall time", samples["lintel"], "LÖVE, empty", samples["love"],
              "ms", at_most(0.5));
    print_row("Its memory", samples["lintel memory"], "", samples["love memory"], "MiB",
              at_most(1));
}

}  // namespace lintel::bench
