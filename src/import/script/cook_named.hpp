#pragma once

#include "import/cook/kitchen.hpp"

namespace lintel {

/// Reads the game's sounds and modules, and makes an item of each script in `scripts/items`.
void cook_before_maps(Kitchen& kitchen);

/// Cooks the sprite or sound that a script's literal string names, if it names one.
void cook_named_file(Kitchen& kitchen, const doc::Property& name);

/// Cooks every sprite that a script could ask for by name.
void cook_named_sprites(Kitchen& kitchen);

}  // namespace lintel
