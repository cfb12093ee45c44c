#pragma once

#include <string>
#include <string_view>

namespace lintel {

/// Steps between two calls of the `__bnot` of booleans.
inline constexpr int steps_per_check = 64;

/// Rewrites Lua source, keeping its lines, in two ways.
///
/// Every loop, jump and function counts a step, and now and then works out `~true`. A hook would
/// do that too, but at more than twice the cost.
///
/// `a ^ b` becomes `a ^ true ^ b`, which binds alike and leaves the sum to the `__pow` of booleans,
/// where Lua would use the C library's.
std::string instrumented(std::string_view source);

/// The one name that scripts may not use.
inline constexpr std::string_view step_counter = "lintel_steps_left";

}  // namespace lintel
