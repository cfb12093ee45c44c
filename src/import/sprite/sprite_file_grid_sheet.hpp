#pragma once

#include "import/doc/map_sprite_sheet.hpp"
#include "import/project/project.hpp"

namespace lintel {

/// Cuts an image into frames, numbered row by row. With no animations stated, four rows are the
/// walks down, left, right and up, each starting with its standing pose; any other grid is one
/// loop.
doc::SpriteSheet cut_grid(const Image& image, const SpriteSettings& settings);

}  // namespace lintel
