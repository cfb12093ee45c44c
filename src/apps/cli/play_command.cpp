#include <algorithm>
#include <chrono>
#include "apps/cli/commands.hpp"
#include "apps/cli/package.hpp"
#include "apps/common/play/run_reporter.hpp"
#include "apps/common/play/terminal.hpp"
#include "apps/common/window/window.hpp"
#include "content/pack/pack.hpp"
#include "game/loader/open.hpp"
#include "game/session.hpp"

namespace lintel {
namespace {

/// The game in the current folder, or else the one that came with the program.
Result<std::filesystem::path> default_game() {
    std::error_code ignored;
    if (std::filesystem::exists("lintel.toml", ignored) || pack_file_of(".")) return ".";
    if (const auto bundled =
            find_installed("lintel.toml", {"../share/lintel/lantern", "../../games/lantern"}))
        return *bundled;
    return fail(
        "", "there is no game here; name a game's folder or a map, as in `lintel play field.tmx`");
}

SessionOpener opener_for(const PlayRequest& request) {
    return [&](const GameOptions& options, const LaunchOptions& launch) {
        return load_guarded(request.path, outputs_of(request),
                            [&] { return start_session(request.path, options, launch); });
    };
}

/// The times that one stage took, tick by tick.
class Timings {
public:
    template <typename Work>
    void time(Work work) {
        const auto start = std::chrono::steady_clock::now();
        work();
        milliseconds_.push_back(
            std::chrono::duration<float, std::milli>(std::chrono::steady_clock::now() - start)
                .count());
    }

    float median() {
        const auto middle = milliseconds_.begin() + std::ssize(milliseconds_) / 2;
        std::nth_element(milliseconds_.begin(), middle, milliseconds_.end());
        return *middle;
    }

private:
    std::vector<float> milliseconds_;
};

}  // namespace

Result<void> play_command(const PlayRequest& request) {
    const Result<std::filesystem::path> path = request.path.empty() ? default_game() : request.path;
    if (!path) return tl::unexpected(path.error());
    std::optional<HotReloader> reloader;
    const auto open = [&](const GameOptions& options, const LaunchOptions& launch) {
        return load_guarded(*path, outputs_of(request),
                            [&] { return reloader.emplace(*path, options).open(launch); });
    };
    return play_in_window(request, open, [&](Session& session) { return (*reloader)(session); });
}

Result<void> run_command(const PlayRequest& request) {
    return run_headless(request, opener_for(request));
}

Result<void> bench_command(const PlayRequest& request) {
    ScriptedRun run(request);
    Result<Session> opened = run.start(opener_for(request), request.game);
    if (!opened) return tl::unexpected(opened.error());
    Game game = std::move(*opened).as_game();
    Session* session = &Session::of(game);
    print_warnings(session->warnings().take());
    const World& world = session->world();
    Renderer& renderer = session->renderer();

    RunReporter reporter(game, request);
    Timings sim;
    Timings gather;
    Timings sort;
    Timings draw;
    Timings whole;
    if (run.is_over())
        return fail(request.replay,
                    "the recording is empty, so there is nothing to time; give --ticks");
    while (!run.is_over()) {
        const Keys keys = run.next_keys({});
        whole.time([&] {
            sim.time([&] { session->step(keys); });
            const CameraView shot = session->camera();
            gather.time([&] { renderer.gather(world, shot.view); });
            sort.time([&] { renderer.sort(); });
            draw.time([&] { session->draw(request.draw.overlay); });
        });
        if (auto checked = run.check(*session); !checked) return checked;
        if (auto captured = reporter.capture_frame(); !captured) return captured;
    }
    if (auto finished = run.finish(*session, reporter.finish_capture()); !finished) return finished;

    const std::size_t actors = info_of_others(world).size();
    // A JSON library would print small times with exponents.
    return print_result(fmt::format(
        R"({{"actors":{},"drawn":{},"sim_ms":{:.6f},"gather_ms":{:.6f},"sort_ms":{:.6f},"draw_ms":{:.6f},"frame_ms":{:.6f}}})",
        actors, renderer.uprights().size(), sim.median(), gather.median(), sort.median(),
        draw.median(), whole.median()));
}

}  // namespace lintel
