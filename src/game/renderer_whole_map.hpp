#pragma once

#include <functional>

#include "content/content_tableau.hpp"
#include "lintel/result.hpp"

namespace lintel {

/// The canvas on which `draw_tableau` draws. Fails if it is too large for one picture.
Result<Rect> canvas_of(const Tableau& tableau);

/// Draws the maps as play begins, from the top, and hands over each band of rows in straight
/// alpha. The hero is in a map only if it places him. Stops if `take` returns false.
void draw_tableau(const Tableau& tableau, Rect canvas,
                  const std::function<bool(const Image&)>& take);

}  // namespace lintel
