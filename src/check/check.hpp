// `lintel check`. lint/ finds what is broken in a game's maps and scripts, and explore.hpp finds
// out whether the game can be won.
#pragma once

#include <filesystem>
#include "check/report.hpp"

namespace lintel::check {

struct Options {
    std::vector<std::string> settings;  ///< `KEY=VALUE` overrides of the project file.
    Limits limits;
    int players = 1;  ///< For whom the game is judged.
};

/// Checks a game folder, a bare map or world, or a pack.
Report check_game(const std::filesystem::path& path, const Options& options = {});

}  // namespace lintel::check
