#include "apps/common/play/playthrough_crash_report.hpp"

#include <unistd.h>
#include <csignal>
#include <iostream>
#include "game/replay.hpp"

namespace lintel {
namespace {

constexpr std::array crash_signals{SIGSEGV, SIGBUS, SIGFPE, SIGILL, SIGABRT};

const Session* crashing_session = nullptr;
std::filesystem::path crash_file;

// None of this is safe in a handler, but the program is lost anyway, and the alarm ends it if it
// sticks.
void report_crash(int number) {
    constexpr unsigned seconds_allowed = 5;
    alarm(seconds_allowed);
    // While a rewind or a load plays ticks again, there is no recording.
    if (crashing_session->recording && write_recording(crash_file, *crashing_session))
        std::cerr << "lintel: error: the program has crashed; report it with the recording in "
                  << crash_file.string() << '\n';
    static_cast<void>(std::raise(number));
}

}  // namespace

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
