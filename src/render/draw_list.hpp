#pragma once

#include <optional>
#include <vector>

#include "content/marks.hpp"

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
    // Each of these lies over all before it.
    int darkness = 0;  ///< Out of 255.
    std::vector<Light> lights;
    std::vector<Mark> marks;
    std::vector<Fill> fills;
};

}  // namespace lintel
