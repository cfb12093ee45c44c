#pragma once

#include "apps/cli/commands.hpp"

namespace lintel {

inline constexpr std::string_view ldtk_project_name = "game.ldtk";

/// The files of the starter game, with an LDtk project in place of Tiled's files. It converts only
/// what the starter's maps use.
PackageFiles starter_for_ldtk(PackageFiles files);

}  // namespace lintel
