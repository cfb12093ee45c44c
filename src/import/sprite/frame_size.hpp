#pragma once

#include "import/project/sprite_settings.hpp"
#include "import/sprite/layout.hpp"

namespace lintel {

/// Where the frames of a grid are in its image. They may pass the image's edges.
struct GridPlace {
    Point corner;
    Size frame;
    Size count;  ///< Of columns and rows.
};

/// By the table's `frame`, or else by the layout, the image's size and the gaps between its
/// figures. Unset if no frames fit the layout.
std::optional<GridPlace> find_grid(const Image& image, const std::optional<GridLayout>& layout,
                                   const SpriteSettings& settings);

}  // namespace lintel
