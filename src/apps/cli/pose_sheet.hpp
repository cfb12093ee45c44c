#pragma once

#include "import/sprite/sprite_preview.hpp"

namespace lintel {

/// A labelled picture of every pose and facing of a sprite, with its foot point and boxes.
Image draw_pose_sheet(const SpritePreview& preview);

}  // namespace lintel
