#pragma once

#include "sim/world.hpp"

namespace lintel {

/// Adds the map's darkness, and the lights that reach into `view`.
void add_lighting(const World& world, Rect view, DrawList& list);

}  // namespace lintel
