#pragma once

#include "import/cook/cook_tiles.hpp"
#include "import/cook/traits.hpp"

namespace lintel {

/// The ground that a tile's `terrain` property gives, turned as the tile is.
TerrainKind cook_terrain(const TileLayerContext& context, const doc::TileRef& tile,
                         const Traits& traits);

}  // namespace lintel
