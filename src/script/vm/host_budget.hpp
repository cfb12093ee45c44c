#pragma once

#include <algorithm>
#include <chrono>
#include <cstdint>
#include <ctime>
#include <optional>

namespace lintel {

/// How much scripts may do in one tick. A step is a turn of a loop, a call, or about as much work
/// in a library function.
class Budget {
public:
    static constexpr std::int64_t steps = 50'000'000;

    /// Returns false once it is all spent.
    bool spend(std::int64_t amount) {
        left_ -= std::min(amount, left_);
        if (left_ > 0 && is_overdue()) left_ = 0;
        return left_ > 0;
    }

    std::int64_t spent() const { return steps - left_; }

private:
    /// Some steps, such as comparing two huge strings, take far longer than the rest. The clock
    /// only ever ends a script, so it cannot make two runs differ in any other way.
    bool is_overdue() {
        constexpr std::clock_t most_seconds = 4;
        if (processor_time_) return std::clock() - *processor_time_ > most_seconds * CLOCKS_PER_SEC;
        // The wall clock is cheaper to read, but runs on while the program is stopped.
        const auto now = std::chrono::steady_clock::now();
        if (now - since_ > std::chrono::milliseconds(500)) processor_time_ = std::clock();
        return false;
    }

    std::int64_t left_ = steps;
    std::chrono::steady_clock::time_point since_ = std::chrono::steady_clock::now();
    std::optional<std::clock_t> processor_time_;
};

}  // namespace lintel
