#pragma once

#include <cstdint>
#include <string>
#include <variant>
#include <vector>

namespace lintel {

/// Plain data, as scripts, saves and recordings exchange it.
using Value = std::variant<std::monostate, bool, std::int64_t, double, std::string>;
using Values = std::vector<Value>;

/// A tree of named values: a map's custom property, or a stored record. A group or a list has parts
/// in place of a value, and a list's parts have no names.
struct Field {
    std::string name;
    Value value;
    std::vector<Field> parts;
};

}  // namespace lintel
