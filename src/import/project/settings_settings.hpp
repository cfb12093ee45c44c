#pragma once

#include <string_view>

#include "import/project/project.hpp"

namespace lintel {

/// Sets a dotted key such as `rules.speed`. Returns false if there is no such setting, and
/// rejects a value that it cannot take.
bool apply_setting(Project& project, std::string_view key, const doc::Property& value);

/// Applies `KEY=VALUE`. A path in it is relative to the file of `place`.
void apply_override(Project& project, std::string_view assignment, const Place& place);

/// What is wrong with a `KEY=VALUE` override, if anything.
std::optional<std::string> fault_of_override(std::string_view assignment);

}  // namespace lintel
