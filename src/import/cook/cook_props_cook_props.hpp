#pragma once

#include "import/cook/placed_object.hpp"

namespace lintel {

/// Pictures that stay out of the depth order go to `flat`.
void cook_tile_prop(const PlacedObject& placed, std::vector<Decal>& flat);

/// A prop that is a shape, and has a picture only by its `sprite`.
void cook_sprite_prop(const PlacedObject& placed);

}  // namespace lintel
