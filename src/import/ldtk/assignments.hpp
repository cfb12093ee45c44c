#pragma once

#include <string_view>
#include <vector>

namespace lintel::ldtk {

struct Assignment {
    std::string_view name;
    std::string_view value;
};

/// Each `name = value` of a free text. A line may have several: a name after a comma or a semicolon
/// starts another, and so does one of Lintel's own properties after a space.
std::vector<Assignment> assignments_in(std::string_view text);

}  // namespace lintel::ldtk
