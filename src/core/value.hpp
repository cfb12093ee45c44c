#pragma once

#include <cstdint>
#include <string>
#include <variant>
#include <vector>

namespace lintel {

/// Plain data, as scripts, saves and recordings exchange it.
using Value = std::variant<std::monostate, bool, std::int64_t, double, std::string>;
using Values = std::vector<Value>;

}  // namespace lintel
