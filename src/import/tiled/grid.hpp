#pragma once

#include "import/doc/map.hpp"
#include "import/tiled/element.hpp"

namespace lintel::tiled {

/// Gives `map` its shape and cell size. Returns its cells, which are none if it is infinite.
Rect read_grid(const Element& root, doc::Map& map);

/// Once `map` has its tilesets and layers, decodes the cells of `tile_layers`, which are by their
/// index in it. Then sets its bounds, and moves everything to where its orientation shows it.
void fill_grid(Sources& sources, const Element& root, Rect cells,
               const std::map<std::size_t, Element>& tile_layers, doc::Map& map);

/// What is wrong with `gid` and what to do; unset if it is empty or names a tile that exists.
std::optional<std::string> gid_error(doc::Gid gid, const doc::Map& map);

}  // namespace lintel::tiled
