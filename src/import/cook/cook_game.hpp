#pragma once

#include "import/cook/cook_context.hpp"
#include "import/cook/cook_tiles.hpp"
#include "import/cook/traits.hpp"

namespace lintel {

/// Cooks what play needs whatever the maps hold: effects, the display, and the hero's first items.
void cook_builtin_assets(CookContext& context);

/// Keeps the `[renamed]` tables for saves. Call it once all maps and items are cooked.
void cook_renames(CookContext& context);

/// The ground that a tile's `terrain` property gives, turned as the tile is.
TerrainKind cook_terrain(const TileLayerContext& context, const doc::TileRef& tile,
                         const Traits& traits);

}  // namespace lintel
