#pragma once

#include <functional>

#include "content/content.hpp"
#include "lintel/result.hpp"

namespace lintel {

/// The canvas on which `draw_whole_map` draws. Fails if it is too large for one picture.
Result<Rect> whole_map_canvas(const Content& content);

/// Draws the map as play begins, from the top, and hands over each band of rows in straight
/// alpha. The hero is in it only if the map places him. Stops at the first failure of `take`.
Result<void> draw_whole_map(const Content& content, Rect canvas,
                            const std::function<Result<void>(const Image&)>& take);

}  // namespace lintel
