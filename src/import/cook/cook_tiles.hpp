#pragma once

#include "import/cook/kitchen.hpp"
#include "import/cook/map_builder.hpp"

namespace lintel {

/// Where a cell of a layer lies in the map.
Rect cell_rect(const doc::Map& map, const doc::Layer& layer, Point cell);

/// An empty grid that lies as `layer` does.
TileGrid grid_for(const doc::Map& map, const doc::Layer& layer);

/// Turns a tile layer into walls, flat tiles and upright ones.
void cook_tiles(Kitchen& kitchen, const doc::Map& map, const doc::Layer& layer,
                const LayerRole& role, MapBuilder& builder);

}  // namespace lintel
