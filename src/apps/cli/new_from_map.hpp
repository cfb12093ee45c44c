#pragma once

#include "apps/cli/commands.hpp"

namespace lintel {

/// Makes a game in `folder`, which is new or empty, around a copy of a map, a world or an LDtk
/// project. The game plays as the bare map does. After a failure, nothing is left of it.
Result<void> new_from_map(const std::string& folder, const std::filesystem::path& map);

}  // namespace lintel
