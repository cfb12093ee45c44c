#pragma once

#include "import/io/sources.hpp"
#include "import/project/sprite_settings.hpp"

namespace lintel {

/// Cuts an image into frames, numbered row by row, and makes the animations of its layout. With no
/// layout, four rows are the walks down, left, right and up, unless the grid `has_own_animations`.
doc::SpriteSheet cut_grid(Sources& sources, const Image& image, const SpriteSettings& settings,
                          bool has_own_animations);

}  // namespace lintel
