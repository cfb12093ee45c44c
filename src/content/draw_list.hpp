#pragma once

#include <optional>
#include <vector>

#include "content/atlas.hpp"

namespace lintel {

struct Blit {
    PictureId picture = PictureId::none;
    Point anchor;
};

struct Fill {
    Rect area;
    Pixel colour = 0;  ///< Premultiplied.
};

/// All that a renderer is told about a frame: in frame coordinates, back to front.
struct DrawList {
    std::optional<Pixel> background;  ///< Premultiplied. Unset where opaque blits hide it all.
    std::vector<Blit> blits;
    std::vector<Fill> fills;  ///< Over every blit.
};

}  // namespace lintel
