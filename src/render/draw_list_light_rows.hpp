#pragma once

#include <vector>

#include "render/draw_list.hpp"

namespace lintel {

/// How much of each pixel of row `y` the list's darkness leaves, out of 255.
void light_row(const DrawList& list, int y, int width, std::vector<std::uint8_t>& kept);

}  // namespace lintel
