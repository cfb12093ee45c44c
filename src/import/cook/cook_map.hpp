#pragma once

#include "import/cook/kitchen.hpp"

namespace lintel {

/// Gives a map its meaning in play: depth, walls and actors.
Map cook_for_play(Kitchen& kitchen, const doc::Map& map);

/// A map as its editor exports it: every layer flat and in the order of the file, on a canvas
/// grown to fit the layers' offsets.
Map cook_flat(Kitchen& kitchen, const doc::Map& map);

}  // namespace lintel
