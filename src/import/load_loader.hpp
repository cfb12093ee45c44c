#pragma once

#include <filesystem>

#include "content/content.hpp"
#include "core/diagnostics.hpp"

namespace lintel {

/// The content of whatever a user may name as a game: its folder, a bare map, or a packed game.
/// The other parameters are those of `load_content`.
Result<Content> load_game(const std::filesystem::path& path,
                          const std::vector<std::string>& settings, Warnings& warnings,
                          const std::vector<std::string>& stand_ins = {});

}  // namespace lintel
