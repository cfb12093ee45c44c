#pragma once

#include "sim/world.hpp"

namespace lintel {

/// One tick of the simulation. Scripts run after it, and then `travel`.
void step(World& world, Keys keys);

}  // namespace lintel
