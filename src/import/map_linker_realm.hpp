#pragma once

#include "import/cook/cook_context.hpp"
#include "import/map_linker.hpp"

namespace lintel {

/// Cooks every map that the hero can reach from the start of `first`, which was read from `file`,
/// across borders and through doors. A door that leads nowhere gets a warning.
void cook_realm(Kitchen& kitchen, MapSet first, const std::filesystem::path& file);

}  // namespace lintel
