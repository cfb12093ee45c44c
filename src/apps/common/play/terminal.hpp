#pragma once

#include <fmt/core.h>
#include <unistd.h>
#include <iostream>
#include <string>
#include <vector>
#include "lintel/result.hpp"

namespace lintel {

/// Prints a line to standard output at once, so that a program reading a pipe keeps up.
Result<void> print_result(const std::string& line);

void print_warnings(const std::vector<Diagnostic>& warnings);
void print_error(const Diagnostic& error);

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
    bool is_terminal_ = isatty(STDERR_FILENO) != 0;
    int shown_ = -1;
};

}  // namespace lintel
