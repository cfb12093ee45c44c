#pragma once

#include "import/doc/map.hpp"
#include "import/tiled/element.hpp"

namespace lintel::tiled {

/// The cells that a `layer` element says it has: its own size, or the bounds of its chunks.
Rect stated_cells(const Element& layer, const doc::Map& map);

/// Decodes a layer's cells from any of Tiled's encodings. Every tile in them exists.
doc::TileLayer read_tile_data(const Element& layer, Rect cells, const doc::Map& map);

/// What is wrong with `gid` and what to do; unset if it is empty or names a tile that exists.
std::optional<std::string> fault_of(doc::Gid gid, const doc::Map& map);

}  // namespace lintel::tiled
