#pragma once

#include <optional>
#include <variant>
#include <vector>

#include "content/atlas.hpp"
#include "core/geometry_fixed.hpp"
#include "core/grids.hpp"
#include "core/grids_rect_index.hpp"

namespace lintel {

/// Tiles in cells, each anchored at its cell's top-left corner.
struct TileGrid {
    SparseGrid<ClipId> clips;
    Size cell;
    Point offset;           ///< Where cell (0, 0) starts.
    Rect reach;             ///< Around every tile's picture, from its anchor.
    Point direction{1, 1};  ///< The editor's render order along x and y.

    /// The terrain layer that it gives, if that has anything to cut.
    std::optional<int> terrain_layer;
    std::optional<int> editable_layer;

    /// Where one of its cells lies in the map.
    Rect rect_of(Point at) const { return pixels_of(Rect::at(at, {1, 1}), cell).moved(offset); }
};

struct Decal {
    Point anchor;
    ClipId clip = ClipId::none;
};

/// Of decals or scenery.
template <typename Thing>
RectIndex index_of_pictures(const std::vector<Thing>& things, const Atlas& atlas) {
    std::vector<Rect> pictures;
    pictures.reserve(things.size());
    for (const Thing& thing : things)
        pictures.push_back(atlas[thing.clip].bounds.moved(thing.anchor));
    return RectIndex(pictures);
}

/// Pictures that keep to no grid.
struct Decals {
    std::vector<Decal> items;  ///< Back to front.
    RectIndex index;
};

/// One picture that may repeat without end along either axis.
struct Wallpaper {
    Decal decal;
    bool repeats_x = false;
    bool repeats_y = false;
};

/// Floors lie under the upright things of their `z`, roofs over them.
enum class Plane : std::uint8_t { floor, roof };

/// Pictures whose place in the draw order is fixed.
struct Layer {
    int z = 0;
    Plane plane = Plane::floor;
    FixedPoint parallax = FixedPoint::pixels({1, 1});
    std::variant<TileGrid, Decals, Wallpaper> pictures;
};

}  // namespace lintel
