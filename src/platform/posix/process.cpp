#include "platform/process.hpp"

#include <unistd.h>
#include <array>
#include <clocale>
#include <csignal>
#include <cstdlib>
#include <ctime>

#ifdef __linux__
#include <sys/auxv.h>
#endif

namespace lintel {
namespace {

constexpr std::array crash_signals{SIGSEGV, SIGBUS, SIGFPE, SIGILL, SIGABRT};

std::function<void()> crash_report;

void on_crash(int number) {
    constexpr unsigned seconds_allowed = 5;
    alarm(seconds_allowed);
    crash_report();
    static_cast<void>(std::raise(number));
}

}  // namespace

// NOLINTBEGIN(modernize-use-equals-default): Windows has work to do here.
StandardStreams::StandardStreams() {}
StandardStreams::~StandardStreams() {}
// NOLINTEND(modernize-use-equals-default)

std::filesystem::path program_file() {
    std::error_code error;
    std::filesystem::path file = std::filesystem::read_symlink("/proc/self/exe", error);
#ifdef __linux__
    // A bare root may have no /proc. This is the path that the program was started by.
    // NOLINTNEXTLINE(performance-no-int-to-ptr)
    const auto* started_as = reinterpret_cast<const char*>(getauxval(AT_EXECFN));
    if (error && started_as != nullptr) file = std::filesystem::canonical(started_as, error);
#endif
    return file;
}

int process_id() {
    return getpid();
}

std::chrono::duration<double> processor_time() {
    return std::chrono::duration<double>(static_cast<double>(std::clock()) / CLOCKS_PER_SEC);
}

bool was_started_from_desktop() {
    return false;
}

std::filesystem::path user_data_folder() {
    const auto absolute_path_in = [](const char* variable) {
        const char* value = std::getenv(variable);
        return std::filesystem::path(value != nullptr && value[0] == '/' ? value : "");
    };
    if (auto chosen = absolute_path_in("XDG_DATA_HOME"); !chosen.empty()) return chosen;
    const std::filesystem::path home = absolute_path_in("HOME");
#ifdef __APPLE__
    return home.empty() ? home : home / "Library/Application Support";
#else
    return home.empty() ? home : home / ".local/share";
#endif
}

bool is_stderr_a_terminal() {
    return isatty(STDERR_FILENO) != 0;
}

bool is_a_display_named() {
#ifdef __linux__
    const auto is_set = [](const char* name) {
        const char* value = std::getenv(name);
        return value != nullptr && *value != 0;
    };
    return is_set("DISPLAY") || is_set("WAYLAND_DISPLAY");
#else
    return true;
#endif
}

bool has_graphics_device() {
#ifdef __linux__
    const auto exists = [](const char* device) { return access(device, F_OK) == 0; };
    return exists("/dev/dri") || exists("/dev/nvidiactl") || exists("/dev/dxg");
#else
    return true;
#endif
}

void quit_on_hangup() {
    if (std::signal(SIGHUP, [](int) { static_cast<void>(std::raise(SIGTERM)); }) == SIG_IGN)
        static_cast<void>(std::signal(SIGHUP, SIG_IGN));
}

CrashHandler::CrashHandler(std::function<void()> report) {
    crash_report = std::move(report);
    // The usual stack may be what has run out.
    static std::array<char, 1 << 17> spare_stack;
    const stack_t stack{.ss_sp = spare_stack.data(), .ss_size = spare_stack.size()};
    sigaltstack(&stack, nullptr);
    struct sigaction action {};
    action.sa_handler = on_crash;
    action.sa_flags = static_cast<int>(SA_RESETHAND | SA_NODEFER | SA_ONSTACK);
    for (const int number : crash_signals) sigaction(number, &action, nullptr);
}

CrashHandler::~CrashHandler() {
    for (const int number : crash_signals) static_cast<void>(std::signal(number, SIG_DFL));
}

PlainLocale::PlainLocale() {
    static const locale_t plain = newlocale(LC_ALL_MASK, "C", nullptr);
    previous_ = uselocale(plain);
}

PlainLocale::~PlainLocale() {
    uselocale(static_cast<locale_t>(previous_));
}

}  // namespace lintel
