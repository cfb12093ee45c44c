#include "apps/common/play/playthrough.hpp"

#include "apps/common/play/terminal.hpp"
#include "game/loading.hpp"
#include "game/replay.hpp"
#include "game/saving.hpp"

namespace lintel {
namespace {

void show_progress_of_load(double progress) {
    constexpr int percent = 100;
    static std::optional<ProgressBar> bar;
    if (progress >= 1) return bar.reset();
    (bar ? *bar : bar.emplace()).show(static_cast<int>(progress * percent), percent);
}

}  // namespace

Result<Playthrough> Playthrough::of(const PlayRequest& request) {
    Playthrough run(request);
    if (request.replay.empty()) return run;
    return read_recording(request.replay).map([&](Recording recording) {
        run.replay_ = std::move(recording);
        return std::move(run);
    });
}

Launch Playthrough::launch() {
    return {.record = request_->record.empty() ? Launch::Record::nothing : Launch::Record::fully,
            .show_progress = show_progress_of_load,
            .replay = replay_ ? &*replay_ : nullptr};
}

Keys Playthrough::next_keys(Keys player) {
    const std::uint32_t step = steps_++;
    return request_->keys && step >= replayed() ? request_->keys->after(step - replayed()) : player;
}

Result<void> Playthrough::check(Session& session) {
    was_interrupted_ = was_interrupted_ || (steps_ < replayed() && !session.playback);
    if (session.fault) return tl::unexpected(*session.fault);
    return replay_ ? verify(session, *replay_, request_->replay) : Result<void>{};
}

Result<void> Playthrough::finish(Session& session, Result<void> outcome) const {
    finish_loading(session);
    // A recording that no longer matches, or was not played out, must not be replaced by half of
    // itself.
    std::error_code ignored;
    const bool is_cut_short =
        (was_interrupted_ || (steps_ < replayed() && !is_over())) &&
        std::filesystem::equivalent(request_->record, request_->replay, ignored);
    const bool has_parted = !outcome && outcome.error().file == request_->replay && replay_;
    if (!request_->record.empty() && !has_parted && !is_cut_short) {
        if (Result<void> written = write_recording(request_->record, session); outcome && !written)
            return written;
    }
    return outcome && !request_->save.empty() ? save_to_slot(session, request_->save, "")
                                              : std::move(outcome);
}

}  // namespace lintel
