#pragma once

#include "import/cook/placed_object.hpp"

namespace lintel {

/// Stairs placed as a tile object add that tile to `flat`.
void cook_stairs(const PlacedObject& placed, std::vector<Decal>& flat);

}  // namespace lintel
