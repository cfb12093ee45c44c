#pragma once

#include <functional>

#include "content/tableau.hpp"
#include "lintel/result.hpp"

namespace lintel {

/// The canvas on which `draw_tableau` draws. Fails if it is too large for one picture.
Result<Rect> canvas_of(const Tableau& tableau);

/// Draws the maps as play begins, from the top, and hands over each band of rows in straight
/// alpha. The hero is in a map only if it places him. `take` may keep a band by swapping another
/// image in. Stops at its first failure.
Result<void> draw_tableau(const Tableau& tableau, Rect canvas,
                          const std::function<Result<void>(Image&)>& take);

}  // namespace lintel
