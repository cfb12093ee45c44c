#pragma once

#include "import/doc/map.hpp"
#include "import/tiled/element.hpp"

namespace lintel::tiled {

/// A map whose layers are being read.
struct MapInProgress {
    struct UnreadLayer {
        std::size_t index = 0;
        Element element;
        Rect cells;
    };

    doc::Map map;
    std::vector<UnreadLayer> unread;
    Rect cells;  ///< An infinite map's grow with each layer.
    bool infinite = false;
};

/// The cells that a `layer` element says it has: its own size, or the bounds of its chunks.
Rect stated_cells(const Element& layer, const MapInProgress& progress);

/// Decodes a layer's cells from any of Tiled's encodings. Every tile in them exists.
doc::TileLayer read_tile_data(const Element& layer, Rect cells, const MapInProgress& progress);

/// What is wrong with `gid` and what to do; unset if it is empty or names a tile that exists.
std::optional<std::string> fault_of(doc::Gid gid, const doc::Map& map);

}  // namespace lintel::tiled
