// Hit and hurt boxes, from slices and from a sprite's table.
#pragma once

#include "import/io/sources.hpp"
#include "import/project/sprite_settings.hpp"

namespace lintel {

/// Gives the sheet's slices and the table's boxes to the animations that they name, or else to
/// frames. The animations must have their final names.
void place_boxes(Sources& sources, doc::SpriteSheet& sheet, const SpriteSettings& settings);

/// Adds the boxes that `keys` give a frame, unless it comes before the first of them.
void add_boxes_at(const doc::BoxKeys& keys, int frame, doc::Boxes& boxes);

}  // namespace lintel
