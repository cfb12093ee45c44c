#pragma once

#include "apps/cli/commands.hpp"

namespace lintel {

/// The files of a game around a copy of a map, a world or an LDtk project, which plays as the bare
/// map does. It takes the editors' tools from `starter`.
Result<PackageFiles> game_around(const std::filesystem::path& map, const std::string& title,
                                 const PackageFiles& starter);

}  // namespace lintel
