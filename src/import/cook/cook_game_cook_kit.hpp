#pragma once

#include "import/cook/cook_context.hpp"

namespace lintel {

/// Cooks what play needs whatever the maps hold: effects, the display, and the hero's first items.
void cook_kit(Kitchen& kitchen);

}  // namespace lintel
