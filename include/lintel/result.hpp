#pragma once

#include <string>
#include <tl/expected.hpp>

namespace lintel {

/// A problem with a game's files, worded for the person who made them.
struct Diagnostic {
    std::string file;     ///< Empty when no file is at fault.
    int line = 0;         ///< From 1; 0 when the problem has no one line.
    std::string message;  ///< The cause, then what to do.
};

/// A value, or the reason why there is none.
template <typename T>
using Result = tl::expected<T, Diagnostic>;

}  // namespace lintel
