#pragma once

#include <optional>
#include <vector>

#include "content/atlas.hpp"

namespace lintel {

enum class Tint : std::uint8_t {
    none,
    hurt,
    silhouette,  ///< Marks only the pixels that do not already show the picture.
};

/// A change made to a picture as it is drawn.
struct Wash {
    Tint tint = Tint::none;
    std::uint8_t fade = 0;  ///< 255 is unseen.

    bool operator==(const Wash&) const = default;
};

struct Blit {
    PictureId picture = PictureId::none;
    Point anchor;
    Wash wash;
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
