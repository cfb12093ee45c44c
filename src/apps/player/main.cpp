#include <unistd.h>

#include "apps/common/play/options.hpp"
#include "apps/common/play/outputs.hpp"
#include "apps/common/play/play.hpp"
#include "content/pack/pack.hpp"
#include "game/session.hpp"
#include "platform/program_folder.hpp"

namespace lintel {
namespace {

Result<Session> open_own_game(const GameOptions& options, const LaunchOptions& launch) {
    const std::filesystem::path file = program_folder() / pack_file_name;
    return read_pack_bytes(file).and_then([&](const std::string& bytes) {
        return open_packed(bytes, file.string(), options, launch);
    });
}

int run_player(int argument_count, const char* const* arguments) {
    CLI::App app("Plays the game that lies beside it.");
    app.set_version_flag("--version", "made with Lintel " LINTEL_VERSION);
    app.footer(
        "Walk with the arrows, WASD or a game pad. X attacks, Z acts, Space jumps,\n"
        "C uses an item, and P or Esc opens the menu. F11 toggles fullscreen.");
    PlayRequest request;
    bool is_unseen = false;
    add_window_options(app, request.window);
    app.add_flag("--no-window", is_unseen, "Play as fast as possible, and print the state as JSON");
    add_run_options(app, request);
    add_report_options(app, request);
    if (const auto status = parse_arguments(app, argument_count, arguments)) return *status;
    if (const auto safe = check_outputs(outputs_of(request)); !safe) return exit_status_of(safe);
    if (is_unseen) return exit_status_of(play_unseen(request, open_own_game));
    const Result<void> outcome = play_on_screen(request, open_own_game);
    const int status = exit_status_of(outcome);
    // One who started it from a file manager has no terminal to read.
    if (!outcome && argument_count == 1 && isatty(STDERR_FILENO) == 0)
        show_error_box(describe(outcome.error(), "error"));
    return status;
}

}  // namespace
}  // namespace lintel

int main(int argc, char** argv) {
    try {
        return lintel::run_player(argc, argv);
    } catch (const std::exception& error) {
        std::fprintf(stderr, "error: the game cannot go on (%s)\n", error.what());
        return 1;
    }
}
