#pragma once

#include "import/cook/map_builder.hpp"

namespace lintel {

// Each takes a layer of either gridded or scattered tiles.

/// Makes the layer's cells somewhere to stand on floor `z`.
void lay_raised_ground(const doc::Layer& layer, int z, MapBuilder& builder);

/// Turns the layer into walls, terrain, flat tiles and upright ones.
void cook_tiles(CookContext& context, const doc::Map& map, const doc::Layer& layer,
                const LayerRole& role, MapBuilder& builder);

/// Turns the layer into flat pictures alone.
void cook_flat_tiles(CookContext& context, const doc::Map& map, const doc::Layer& layer,
                     MapBuilder& builder);

}  // namespace lintel
