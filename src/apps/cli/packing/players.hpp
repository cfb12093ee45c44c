// The systems that a game can be packed for, and the programs that play it there.
#pragma once

#include <array>
#include <optional>
#include <vector>
#include "apps/cli/packing/package.hpp"

namespace lintel {

struct Target {
    std::string_view name;
    std::string_view player;    ///< The file that plays the game.
    std::string_view built_in;  ///< Its folder in a checkout, within `build`.
    std::string_view built_by;  ///< The command of `./dev` that makes it.

    bool is_web() const { return name == "web"; }
    bool is_windows() const { return name == "windows"; }
};

inline constexpr std::array<Target, 4> targets{{
    {"windows", "player.exe", "windows/players/windows", "windows"},
    {"linux", "player", "release/players/linux", "play"},
    {"linux-arm64", "player", "arm64/players/linux-arm64", "arm64"},
    {"web", "index.html", "web/player", "web"},
}};

/// All that is handed on with a game for that target.
Result<PackageFiles> files_of_player(const Target& target);

/// The first of `folders`, relative to the program's, that holds `file`. What comes with the
/// program lies in one place when it is installed, and in another in a checkout's build folder.
std::optional<std::filesystem::path> find_installed(
    std::string_view file, const std::vector<std::filesystem::path>& folders);

}  // namespace lintel
