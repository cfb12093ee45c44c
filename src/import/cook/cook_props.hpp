#pragma once

#include "import/doc/map.hpp"

namespace lintel {

/// The cells joined to `start` by tiles that are neighbours in both the map and their tileset,
/// as a tree or a house is when stamped in one go. `start` is the first of them.
std::vector<Point> stamp_at(const doc::Map& map, const doc::TileLayer& layer, Point start);

}  // namespace lintel
