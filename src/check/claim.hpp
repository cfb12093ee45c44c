#pragma once

#include "check/report.hpp"

namespace lintel::check {

/// A fault that exploring found. How it is worded depends on how sure the checker is of it.
struct Claim {
    Diagnostic cause;
    std::string remedy;
    std::uint32_t map = 0;
    bool is_fatal = false;    ///< It keeps the game from being won.
    bool needs_item = false;  ///< Some item that the hero lacks may be all that is wrong.
    std::vector<Diagnostic> steps;
};

/// That something is lost for good after `steps`, of which there is at least one.
inline Claim claim_after(std::vector<Diagnostic> steps, std::uint32_t map, bool is_fatal,
                         std::string remedy) {
    Diagnostic cause = steps.back();
    cause.message =
        is_fatal ? "the game cannot be won" : "part of the game is out of reach for good";
    cause.message += " after these steps:";
    for (std::size_t index = 0; index < steps.size(); ++index)
        cause.message += fmt::format(" ({}) {}", index + 1, steps[index].message);
    return {std::move(cause), std::move(remedy), map, is_fatal, true, std::move(steps)};
}

inline constexpr std::string_view remedy_for_spent_key =
    "add a key, or give this lock a kind of its own";
inline constexpr std::string_view remedy_for_no_return =
    "leave a way back, or bar this until he is ready";

}  // namespace lintel::check
