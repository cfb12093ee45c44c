#pragma once

#include <tuple>

#include "import/doc/map.hpp"

namespace lintel {

/// One way of showing a tile. Equal uses share their pictures.
struct TileUse {
    doc::TileRef tile;
    doc::Vector size;   ///< Before any flip. (0, 0) means the picture's own.
    doc::Affine frame;  ///< From the picture's bottom-left corner to the anchor's space.
    Pixel tint = white;

    /// In a cell of a layer, anchored at the cell's top-left corner.
    static TileUse in_cell(const doc::TileRef& tile, const doc::Layer& layer, Size cell,
                           double opacity = 1);
    /// As an object of a layer, anchored at `anchor` in the map.
    static TileUse as_object(const doc::Object& object, const doc::Layer& layer, Point anchor);

    /// From the pixels of one of the tile's pictures to the anchor's space.
    doc::Affine placement(Size picture) const;

    bool operator<(const TileUse& other) const { return key() < other.key(); }

private:
    std::tuple<const doc::Tileset*, int, std::uint32_t, int, doc::Vector, doc::Affine, Pixel> key()
        const {
        return {tile.set.get(), tile.id, tile.flips, tile.turn, size, frame, tint};
    }
};

/// A layer's tint, with its opacity times `opacity` as the alpha.
Pixel tint_of(const doc::Layer& layer, double opacity = 1);

}  // namespace lintel
