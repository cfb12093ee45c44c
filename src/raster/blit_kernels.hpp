#pragma once

#include <span>

#include "content/draw_list.hpp"

namespace lintel {

/// Draws the blits in order. The instruction set is chosen once for the whole list.
void draw_blits(std::span<const Blit> blits, const Atlas& atlas, Image& frame);

}  // namespace lintel
