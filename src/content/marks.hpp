// What is drawn over the scene.
#pragma once

#include "content/atlas.hpp"

namespace lintel {

/// A circle that darkness leaves clear.
struct Light {
    Point centre;
    int radius = 0;
};

/// A piece of the display: a rectangle of one colour, or a picture multiplied by it.
struct Mark {
    Rect area;             ///< For a picture, only its corner counts, as the anchor.
    Pixel colour = white;  ///< Premultiplied.
    PictureId picture = PictureId::none;
};

}  // namespace lintel
