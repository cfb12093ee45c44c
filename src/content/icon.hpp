#pragma once

#include "content/content.hpp"

namespace lintel {

/// The game's icon, or else its hero, in the middle of a square. Its alpha is straight.
/// `background` is premultiplied.
Image icon_of(const Content& content, int side, Pixel background = 0);

}  // namespace lintel
