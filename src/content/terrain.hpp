#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "content/sparse_grid.hpp"

namespace lintel {

/// The kinds of ground that one layer names.
struct TerrainLayer {
    int z = 0;
    Size cell;
    Point offset;
    SparseGrid<std::uint32_t> kinds;  ///< Into `Terrain::names`; 0 says nothing.
};

/// What the ground is made of.
struct Terrain {
    std::vector<std::string> names{""};
    std::vector<TerrainLayer> layers;  ///< Bottom to top.

    /// In lower case, from the highest layer that names it; empty for plain ground.
    std::string_view at(int z, Point pixel) const {
        for (auto layer = layers.rbegin(); layer != layers.rend(); ++layer) {
            if (layer->z != z) continue;
            const Rect cell = cells_under(Rect::at(pixel - layer->offset, {1, 1}), layer->cell);
            if (const auto kind = layer->kinds.get(cell.corner()); kind != 0) return names[kind];
        }
        return {};
    }
};

}  // namespace lintel
