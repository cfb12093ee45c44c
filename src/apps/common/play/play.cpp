#include "apps/common/play/play.hpp"

#include "apps/common/play/run_reporter.hpp"
#include "apps/common/play/terminal.hpp"
#include "game/replay.hpp"

namespace lintel {
namespace {

void show_progress_of_load(double progress) {
    constexpr int percent = 100;
    static std::optional<ProgressBar> bar;
    if (progress >= 1) return bar.reset();
    (bar ? *bar : bar.emplace()).show(static_cast<int>(progress * percent), percent);
}

}  // namespace

Result<Session> ScriptedRun::start(const SessionOpener& open, const GameOptions& options,
                                   LaunchOptions launch) {
    if (!request_.replay.empty()) {
        Result<Recording> recording = read_recording(request_.replay);
        if (!recording) return tl::unexpected(recording.error());
        launch.replay = &replay_.emplace(std::move(*recording));
    }
    if (!request_.record.empty()) launch.record = LaunchOptions::Record::fully;
    launch.show_progress = show_progress_of_load;
    return open(options, launch);
}

Keys ScriptedRun::next_keys(Keys player) {
    const std::uint32_t step = steps_++;
    return request_.keys && step >= replayed() ? request_.keys->after(step - replayed()) : player;
}

Result<void> ScriptedRun::check(Session& session) {
    was_interrupted_ = was_interrupted_ || (steps_ < replayed() && !session.recorder().playback());
    if (session.fault()) return tl::unexpected(*session.fault());
    return replay_ ? verify(session, *replay_, request_.replay) : Result<void>{};
}

Result<void> ScriptedRun::finish(Session& session, Result<void> outcome) const {
    session.finish_loading();
    // A recording that no longer matches, or was not played out, must not be replaced by half of
    // itself.
    std::error_code ignored;
    const bool is_cut_short =
        (was_interrupted_ || (steps_ < replayed() && !is_over())) &&
        std::filesystem::equivalent(request_.record, request_.replay, ignored);
    const bool has_diverged = !outcome && outcome.error().file == request_.replay && replay_;
    if (!request_.record.empty() && !has_diverged && !is_cut_short) {
        if (Result<void> written = write_recording(request_.record, session); outcome && !written)
            return written;
    }
    return outcome && !request_.save.empty() ? session.save(request_.save) : std::move(outcome);
}

Result<void> run_headless(const PlayRequest& request, const SessionOpener& open) {
    ScriptedRun run(request);
    Result<Session> opened = run.start(open, request.game);
    if (!opened) return tl::unexpected(opened.error());
    Game game = std::move(*opened).as_game();
    Session& session = Session::of(game);
    RunReporter reporter(game, request);
    const auto observe = [&] {
        return run.check(session).and_then([&] { return reporter.observe(); });
    };
    Result<void> status = observe();
    while (status && !run.is_over()) {
        game.step(run.next_keys({}));
        status = observe();
    }
    print_warnings(game.take_warnings());
    return run.finish(session, status).and_then([&] { return reporter.finish(); });
}

}  // namespace lintel
