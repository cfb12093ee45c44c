#pragma once

#include "content/draw_list.hpp"
#include "sim/world.hpp"

namespace lintel {

/// Adds what lies over a view: a fade, the heads-up display, and any text box or pause menu. Their
/// backing goes to the fills of `backing`, and their pictures to `front`, to be drawn after it.
void add_hud(const World& world, Rect view, DrawList& backing, DrawList& front);

}  // namespace lintel
