#pragma once

#include <filesystem>
#include <optional>

namespace lintel {

/// The map, tileset, script or settings file that names `file`, or that is `file`. It searches
/// `game`, which may be empty, and the game and folder that `file` lies in, whether or not play
/// would come to each part.
std::optional<std::filesystem::path> source_relying_on(const std::filesystem::path& file,
                                                       const std::filesystem::path& game);

}  // namespace lintel
