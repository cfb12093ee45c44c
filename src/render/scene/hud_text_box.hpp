#pragma once

#include <vector>
#include "sim/world.hpp"

namespace lintel {

/// The open dialogue: at the bottom of the view, unless that would hide the hero.
void add_text_box(const World& world, Rect view, std::vector<Mark>& marks);

}  // namespace lintel
