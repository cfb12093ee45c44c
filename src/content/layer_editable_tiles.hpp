#pragma once

#include <map>
#include <memory>
#include <optional>
#include <string>
#include <vector>
#include "content/layer_scenery.hpp"
#include "core/grids.hpp"

namespace lintel {

/// What one tile is on one layer, relative to its cell's corner.
struct TileLook {
    ClipId flat = ClipId::none;
    std::vector<Scenery> uprights;
    std::vector<Rect> walls;
    std::uint32_t terrain = 0;
};

/// A grid layer, with all that is needed to change its tiles. They go by the editor's number across
/// all tilesets, which may carry flips.
struct EditableLayer {
    static constexpr std::uint32_t number_bits = (1U << 28U) - 1;

    std::string name;  ///< In lower case.
    int z = 0;
    bool is_ground = false;
    Size cell;
    Point offset;
    Rect reach;  ///< Around the cell and the walls of every tile.
    std::optional<int> terrain_layer;
    SparseGrid<std::uint32_t> tiles;
    std::shared_ptr<const std::map<std::uint32_t, TileLook>> looks;

    Rect rect_of(Point at) const { return pixels_of(Rect::pixel(at), cell).moved(offset); }
};

/// Kept only for a map whose scripts may look at its tiles.
struct EditableTiles {
    struct Wall {
        Rect area;
        int z = 0;
    };

    std::vector<EditableLayer> layers;
    std::map<std::uint32_t, std::string> tilesets;  ///< By first number, in lower case.
    std::vector<Wall> other_walls;                  ///< Those that no such layer gives.
    std::vector<Wall> other_ground;
};

}  // namespace lintel
