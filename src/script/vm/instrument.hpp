#pragma once

#include <string>
#include <string_view>

namespace lintel {

/// Steps between two calls of the `__bnot` of booleans.
inline constexpr int steps_per_check = 64;

/// Rewrites Lua source, keeping its lines, in three ways.
///
/// Every loop, jump and function counts a step, and now and then works out `~true`. A hook would
/// do that too, but at more than twice the cost.
///
/// `a ^ b` becomes `a ^ true ^ b`, which binds alike and leaves the sum to the `__pow` of booleans,
/// where Lua would use the C library's.
///
/// A `while` or `repeat` loop begins with a local whose name tells whether it can end, so that the
/// stack of a waiting task shows what loop it is in.
std::string instrumented(std::string_view source);

/// The one name that scripts may not use.
inline constexpr std::string_view step_counter = "lintel_steps_left";
/// The locals of a loop that ends when play lets it, and of one that cannot.
inline constexpr std::string_view open_loop = "lintel_steps_left_0";
inline constexpr std::string_view endless_loop = "lintel_steps_left_1";

}  // namespace lintel
