#pragma once

#include "core/geometry.hpp"

namespace lintel {

/// Where a frame goes in a window: centred, at the largest whole scale that fits, and never less
/// than 1. Whole scales keep every map pixel the same size, so no seams open.
constexpr Rect letterbox(Size frame, Size window) {
    const int scale =
        std::max(1, std::min(window.width / frame.width, window.height / frame.height));
    const Size shown{frame.width * scale, frame.height * scale};
    return Rect::at({(window.width - shown.width) / 2, (window.height - shown.height) / 2}, shown);
}

}  // namespace lintel
