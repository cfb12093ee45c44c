#pragma once

#include <vector>
#include "render/draw_list.hpp"
#include "sim/world.hpp"

namespace lintel {

/// Adds all that lies over the map: fades, the heads-up display, what scripts drew, and the text
/// box.
void add_display(const World& world, Rect view, std::vector<Mark>& marks);

}  // namespace lintel
