// `lintel play`, `run` and `bench`.
#include "apps/cli/commands.hpp"
#include "apps/common/window/window.hpp"
#include "content/pack/pack.hpp"
#include "game/loader/open.hpp"
#include "platform/typed_path.hpp"

namespace lintel {
namespace {

/// The game in the current folder, or else the one that came with the program.
Result<std::filesystem::path> default_game() {
    std::error_code ignored;
    if (std::filesystem::exists("lintel.toml", ignored) || pack_file_of("."))
        return path_as_meant(".");
    if (const auto bundled = find_installed(
            "lintel.toml", {"games/lantern", "../share/lintel/lantern", "../../games/lantern"}))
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

/// The milliseconds that one stage took, tick by tick.
using Timings = std::vector<float>;

template <typename Work>
void measure(Timings& timings, Work work) {
    const auto start = std::chrono::steady_clock::now();
    work();
    const auto taken = std::chrono::steady_clock::now() - start;
    timings.push_back(std::chrono::duration<float, std::milli>(taken).count());
}

float median(Timings timings) {
    std::ranges::sort(timings);
    return timings[timings.size() / 2];
}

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
    Result<Game> game = run.start(opener_for(request));
    if (!game) return tl::unexpected(game.error());
    Session& session = Session::of(*game);
    print_warnings(session.warnings());
    const World& world = session.world();
    Renderer& renderer = session.renderer();

    Timings sim;
    Timings gather;
    Timings sort;
    Timings draw;
    Timings frame;
    if (run.is_over())
        return fail(request.replay,
                    "the recording is empty, so there is nothing to time; give --ticks");
    while (!run.is_over()) {
        measure(frame, [&] {
            measure(sim, [&] { run.step(session); });
            const CameraView camera = session.camera();
            measure(gather, [&] { renderer.gather(world, camera.view); });
            measure(sort, [&] { renderer.sort(); });
            measure(draw, [&] { session.draw(request.draw); });
        });
        if (auto checked = run.check(session); !checked) return checked;
        if (auto captured = run.capture_frame(*game); !captured) return captured;
    }
    if (auto finished = run.finish(*game, {}); !finished) return finished;

    const std::size_t actors = info_of_others(world).size();
    // A JSON library would print small times with exponents.
    return print_result(fmt::format(
        R"({{"actors":{},"drawn":{},"sim_ms":{:.6f},"gather_ms":{:.6f},"sort_ms":{:.6f},"draw_ms":{:.6f},"frame_ms":{:.6f}}})",
        actors, renderer.uprights().size(), median(sim), median(gather), median(sort), median(draw),
        median(frame)));
}

}  // namespace lintel
