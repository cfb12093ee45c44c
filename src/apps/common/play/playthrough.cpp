#include "apps/common/play/playthrough.hpp"

#include <unistd.h>
#include <csignal>
#include <iostream>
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

constexpr std::array crash_signals{SIGSEGV, SIGBUS, SIGFPE, SIGILL, SIGABRT};

const Session* crashing_session = nullptr;
std::filesystem::path crash_file;

// None of this is safe in a handler, but the program is lost anyway, and the alarm ends it if it
// sticks.
void report_crash(int number) {
    constexpr unsigned seconds_allowed = 5;
    alarm(seconds_allowed);
    // While a rewind plays ticks again, there is no recording.
    if (crashing_session->recorder().recording() && write_recording(crash_file, *crashing_session))
        std::cerr << "lintel: error: the program has crashed; report it with the recording in "
                  << crash_file.string() << '\n';
    static_cast<void>(std::raise(number));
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

LaunchOptions Playthrough::launch() {
    return {.record = request_->record.empty() ? LaunchOptions::Record::nothing
                                               : LaunchOptions::Record::fully,
            .show_progress = show_progress_of_load,
            .replay = replay_ ? &*replay_ : nullptr};
}

Keys Playthrough::next_keys(Keys player) {
    const std::uint32_t step = steps_++;
    return request_->keys && step >= replayed() ? request_->keys->after(step - replayed()) : player;
}

Result<void> Playthrough::check(Session& session) {
    was_interrupted_ = was_interrupted_ || (steps_ < replayed() && !session.recorder().playback());
    if (session.fault()) return tl::unexpected(*session.fault());
    return replay_ ? verify(session, *replay_, request_->replay) : Result<void>{};
}

Result<void> Playthrough::finish(Session& session, Result<void> outcome) const {
    session.finish_loading();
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
    return outcome && !request_->save.empty() ? session.save(request_->save) : std::move(outcome);
}

CrashReport::CrashReport(const Session& session, std::filesystem::path file) {
    crashing_session = &session;
    crash_file = std::move(file);
    // The usual stack may be what has run out.
    static std::array<char, 1 << 17> spare_stack;
    const stack_t stack{.ss_sp = spare_stack.data(), .ss_size = spare_stack.size()};
    sigaltstack(&stack, nullptr);
    struct sigaction action {};
    action.sa_handler = report_crash;
    action.sa_flags = static_cast<int>(SA_RESETHAND | SA_NODEFER | SA_ONSTACK);
    for (const int number : crash_signals) sigaction(number, &action, nullptr);
}

CrashReport::~CrashReport() {
    for (const int number : crash_signals) static_cast<void>(std::signal(number, SIG_DFL));
}

}  // namespace lintel
