#pragma once

#include "sim/world.hpp"

namespace lintel {

/// Draws the built-in text box, which is open. Its hints are still to be filled.
void add_text_box(const World& world, Rect view, std::vector<Mark>& marks);

}  // namespace lintel
