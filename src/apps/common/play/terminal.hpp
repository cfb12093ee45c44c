#pragma once

#include <fmt/core.h>
#include <iostream>
#include "core/diagnostics.hpp"
#include "platform/process.hpp"

namespace lintel {

/// Prints a line to standard output at once, so that a program reading a pipe keeps up.
inline Result<void> print_result(const std::string& line) {
    if (std::cout << line << '\n' << std::flush) return {};
    return fail(
        "", "standard output cannot be written; check where it leads and the disk's free space");
}

inline void print_warnings(const std::vector<Diagnostic>& warnings) {
    for (const Diagnostic& warning : warnings) std::cerr << describe(warning, "warning") << '\n';
}

inline void print_error(const Diagnostic& error) {
    std::cerr << describe(error, "error") << '\n';
}

/// Shows on standard error how far a job has got, if that is a terminal, and leaves no trace.
class ProgressBar {
public:
    ProgressBar() = default;
    ProgressBar(const ProgressBar&) = delete;
    ProgressBar& operator=(const ProgressBar&) = delete;
    ~ProgressBar() {
        if (shown_ >= 0) std::cerr << "\r\x1b[K";
    }

    void show(int done, int total) {
        constexpr int width = 40;
        const auto percent = static_cast<int>(std::int64_t{100} * done / total);
        if (!is_terminal_ || percent == shown_ || (shown_ < 0 && done == total)) return;
        shown_ = percent;
        std::cerr << fmt::format("\r[{:<{}}] {:3}%", std::string(percent * width / 100, '#'), width,
                                 percent);
    }

private:
    bool is_terminal_ = is_stderr_a_terminal();
    int shown_ = -1;
};

}  // namespace lintel
