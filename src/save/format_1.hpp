#pragma once

#include <string_view>
#include "content/scripting.hpp"

// Saves and recordings of format 1, which stored fields by position and enumerations by number.
// Each reader gives the named fields of today's format, or throws `MalformedData`.
namespace lintel::format_1 {

/// Its tail has no hash.
Field save(std::string_view body);
/// It has no checks.
Field recording(std::string_view body);

// That format kept answers in order and without their requests.
bool had_request(std::string_view request);
/// For a request that it had.
bool could_answer(const Values& answer, std::string_view request);

}  // namespace lintel::format_1
