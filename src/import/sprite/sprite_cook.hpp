#pragma once

#include "import/doc/sprite.hpp"
#include "import/sprite/picture_cook.hpp"

namespace lintel {

/// Makes a clip for every pose and facing, and for every animation that scripts can name.
Sprite cook_sprite(PictureCook& pictures, const doc::SpriteSheet& sheet);

}  // namespace lintel
