#pragma once

#include <filesystem>
#include <set>
#include <string>

namespace lintel {

/// What looks like a file's name and stands in quotes, in XML, JSON, TOML or Lua. Nothing is
/// parsed, so a file that is broken just now still gives its names.
std::set<std::string> names_quoted_in(const std::filesystem::path& file);

}  // namespace lintel
