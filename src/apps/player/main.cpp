#include "apps/common/play/game_files.hpp"
#include "apps/common/play/options.hpp"
#include "apps/common/window/window.hpp"
#include "content/pack/pack.hpp"

namespace lintel {
namespace {

Result<Session> open_own_game(const GameOptions& options, const LaunchOptions& launch) {
    const std::filesystem::path file = program_folder() / pack_file_name;
    return read_pack_bytes(file).and_then([&](const StoredBytes& bytes) {
        return open_packed(bytes, file.generic_string(), options, launch);
    });
}

int run_player(int argument_count, const char* const* arguments) {
    CLI::App app("Plays the game that lies beside it.");
    app.set_version_flag("--version", "made with Lintel " LINTEL_VERSION);
    app.footer(controls_help() + " So does Esc. F11 toggles fullscreen.");
    PlayRequest request;
    bool is_headless = false;
    add_window_options(app, request);
    app.add_flag("--no-window", is_headless,
                 "Play as fast as possible, and print the state as JSON");
    add_run_options(app, request);
    add_network_options(app, request);
    add_report_options(app, request);
    if (const auto status = parse_arguments(app, argument_count, arguments)) return *status;
    if (const auto safe = check_outputs(outputs_of(request)); !safe) return exit_status_of(safe);
    if (is_headless) return exit_status_of(run_headless(request, open_own_game));
    const Result<void> outcome = play_in_window(request, open_own_game);
    const int status = exit_status_of(outcome);
    // One who started it from a file manager has no terminal to read.
    if (!outcome && argument_count == 1 && !is_stderr_a_terminal())
        show_error_box(describe(outcome.error(), "error"));
    return status;
}

}  // namespace
}  // namespace lintel

int main(int argc, char** argv) {
    const lintel::StandardStreams streams;
    try {
        return lintel::run_player(argc, argv);
    } catch (const std::exception& error) {
        std::fprintf(stderr, "error: the game cannot go on (%s)\n", error.what());
        return 1;
    }
}
