#pragma once

#include "sim/world.hpp"

namespace lintel {

/// Changes a cell of one of the map's editable layers to a tile that it has a look for, or with 0
/// to none: its picture, walls and terrain. Returns true if the scenery changed, which then needs
/// `index_scenery` before it is drawn.
bool change_tile(World& world, int layer, Point cell, std::uint32_t tile);

void index_scenery(World& world);

}  // namespace lintel
