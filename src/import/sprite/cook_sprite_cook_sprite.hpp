#pragma once

#include "content/sprite.hpp"
#include "import/doc/map_sprite_sheet.hpp"
#include "import/sprite/picture_cook.hpp"

namespace lintel {

/// Finds an animation for every pose and facing. What a sheet lacks is made up from what it has:
/// the opposite side mirrored, the other pose, the facing-down one, and at last its first frames.
Sprite cook_sprite(PictureCook& pictures, const doc::SpriteSheet& sheet);

}  // namespace lintel
