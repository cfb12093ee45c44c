#pragma once

#include <cstdint>
#include <exception>

namespace lintel::check {

/// Thrown when a budget runs out. It never leaves this module.
class OverBudget : public std::exception {};

/// Counts work and memory, not time, so that a verdict is the same on every machine.
class Budget {
public:
    explicit Budget(std::int64_t amount) : left_(amount) {}

    void spend(std::int64_t amount) {
        left_ -= amount;
        if (left_ < 0) throw OverBudget();
    }

private:
    std::int64_t left_;
};

/// How far exploring may go. A step is a few nanoseconds.
struct Limits {
    std::int64_t survey_steps = 2'000'000'000;
    std::int64_t survey_pieces = 5'000'000;
    std::int64_t search_steps = 500'000'000;  ///< For each search.
    std::int64_t search_bytes = 192 << 20;
};

}  // namespace lintel::check
