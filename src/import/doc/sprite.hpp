#pragma once

#include <map>
#include <optional>
#include "core/image.hpp"
#include "import/io/source_location.hpp"

namespace lintel::doc {

struct SpriteFrame {
    Image image;
    int duration_ms = 100;
    std::vector<Rect> hit_boxes;  ///< Within the image.
};

/// A sprite as its editor shows it, whichever editor that is.
struct SpriteSheet {
    SourceLocation place;
    std::vector<SpriteFrame> frames;  ///< At least one.
    /// By name in lower case, such as `walk_down`: the frames of one loop, in playing order.
    std::map<std::string, std::vector<int>> animations;
    std::optional<Point> foot;  ///< Within a frame. Unset means its bottom centre.
    std::optional<Size> box;    ///< Of the body, which stands on the foot point.
};

}  // namespace lintel::doc
