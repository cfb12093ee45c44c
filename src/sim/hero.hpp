#pragma once

#include "lintel/keys.hpp"
#include "sim/world.hpp"

namespace lintel {

/// Turns and walks the hero for one tick.
void step_hero(World& world, Keys keys);

}  // namespace lintel
