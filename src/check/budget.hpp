#pragma once

#include <cstdint>
#include <exception>

namespace lintel::check {

/// Thrown when a budget runs out. It never leaves `explore`.
class OverBudget : public std::exception {};

/// Counts work and memory, not time, so that a verdict is the same on every machine.
struct Budget {
    std::int64_t left = 0;

    void spend(std::int64_t amount) {
        left -= amount;
        if (left < 0) throw OverBudget();
    }
};

}  // namespace lintel::check
