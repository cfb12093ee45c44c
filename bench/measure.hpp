#pragma once

#include <sys/types.h>
#include <algorithm>
#include <chrono>
#include <cstdio>
#include <filesystem>
#include <string>
#include <vector>
#include "lintel/result.hpp"

namespace lintel::bench {

inline void require(const Result<void>& outcome) {
    if (!outcome) throw std::runtime_error(outcome.error().message);
}

inline double median(std::vector<double> values) {
    std::sort(values.begin(), values.end());
    return values[values.size() / 2];
}

inline double ms_since(std::chrono::steady_clock::time_point start) {
    return std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - start)
        .count();
}

/// The median time of `work`, each after an untimed `prepare`. It is timed as `lintel bench` times
/// a frame; with one thread, a median of so short a span is its CPU time.
template <typename Work, typename Prepare = void (*)()>
double median_ms(
    int times, Work work, Prepare prepare = [] {}) {
    std::vector<double> spans(times);
    for (double& span : spans) {
        prepare();
        const auto start = std::chrono::steady_clock::now();
        work();
        span = ms_since(start);
    }
    return median(spans);
}

/// A program whose standard output is read a line at a time. It is ended when this is destroyed.
class Child {
public:
    explicit Child(const std::vector<std::string>& command);
    Child(const Child&) = delete;
    Child& operator=(const Child&) = delete;
    ~Child();

    /// Throws if it ends first.
    std::string read_line();
    /// Throws unless it succeeds. Returns the most memory that it had, in MiB.
    double wait();

    /// Of its memory in MiB, as Linux reports it: "VmRSS" now, or "VmHWM" at most.
    double memory(std::string_view field) const;

private:
    std::string name_;
    pid_t id_ = 0;
    std::FILE* output_ = nullptr;
};

/// What `lintel bench` prints of a map.
struct Stages {
    double drawn = 0;
    double sim = 0;
    double gather = 0;
    double sort = 0;
    double draw = 0;
    double frame = 0;
};

/// On one thread, its times are CPU times.
Stages bench_lintel(const std::filesystem::path& map, int ticks,
                    const std::vector<std::string>& options = {"--threads", "1"});

/// In MiB.
struct Memory {
    double in_play = 0;
    double peak = 0;
};

Memory memory_of(const std::filesystem::path& game);

}  // namespace lintel::bench
