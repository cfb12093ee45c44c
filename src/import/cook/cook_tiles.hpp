#pragma once

#include "import/cook/map_builder.hpp"

namespace lintel {

/// What one tile is on one layer. Rectangles are relative to its cell's corner.
struct CellTile {
    const CookedTile* cooked = nullptr;
    std::vector<Rect> walls;
    Rect footprint;
    std::optional<int> stated_foot;
    std::uint32_t terrain = 0;
    bool is_upright = false;
};

/// What the cooks of gridded and of scattered tiles share.
struct TileLayerContext {
    CookContext& context;
    const doc::Layer& layer;
    const LayerRole& role;
    MapBuilder& builder;
    Size cell;

    CellTile describe(const doc::TileRef& ref, double opacity = 1) const;

    /// Adds a tile's walls, its parts and, if it is upright, its picture on `foot`. Returns the
    /// picture that is left to lie flat, if any.
    ClipId place(const CellTile& tile, Point corner, int foot) const;
    /// What `place` would add at (0, 0).
    TileLook look_of(const CellTile& tile) const;
    Scenery body_of(const CellTile& tile, Point corner, int foot) const;
};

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
