#pragma once

#include "import/cook/cook_context.hpp"

namespace lintel {

/// Gives an orthogonal map its meaning in play: depth, walls and actors.
Map cook_for_play(CookContext& context, const doc::Map& map);

/// A map as its editor exports it onto `canvas`: every layer flat and in the order of the file.
Map cook_flat(CookContext& context, const doc::Map& map, Rect canvas);

}  // namespace lintel
