#pragma once

#include "import/aseprite/document.hpp"

// Each changes the entries that its chunk lists, and keeps the rest.
namespace lintel::aseprite {

void read_palette(Block& chunk, Palette& palette);

/// The chunks from before palettes had alpha. `bits` is the depth of a channel: 6 or 8.
void read_old_palette(Block& chunk, unsigned bits, Palette& palette);

}  // namespace lintel::aseprite
