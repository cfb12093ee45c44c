#pragma once

#include <filesystem>
#include <optional>
#include <set>
#include <string>

namespace lintel {

/// The map, tileset, script or settings file that names `file`, or that is `file`. It searches
/// `game`, which may be empty, and the game and folder that `file` lies in, whether or not play
/// would come to each part.
std::optional<std::filesystem::path> source_relying_on(const std::filesystem::path& file,
                                                       const std::filesystem::path& game);

/// What looks like a file's name and stands in quotes, in XML, JSON, TOML or Lua. Nothing is
/// parsed, so a file that is broken just now still gives its names.
std::set<std::string> names_quoted_in(const std::filesystem::path& file);

}  // namespace lintel
