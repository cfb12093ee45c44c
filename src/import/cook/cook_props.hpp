#pragma once

#include "import/cook/placed_object.hpp"
#include "import/doc/map.hpp"

namespace lintel {

/// Pictures that stay out of the depth order go to `flat`.
void cook_tile_prop(const PlacedObject& placed, std::vector<Decal>& flat);

/// A prop that is a shape, and has a picture only by its `sprite`.
void cook_sprite_prop(const PlacedObject& placed);

/// The cells joined to `start` by tiles that are neighbours in both the map and their tileset,
/// as a tree or a house is when stamped in one go. `start` is the first of them.
std::vector<Point> stamp_at(const doc::Map& map, const doc::TileLayer& layer, Point start);

}  // namespace lintel
