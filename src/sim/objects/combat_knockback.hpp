#pragma once

#include "sim/world.hpp"

namespace lintel {

/// One tick of an enemy that is knocked back or stunned. At its end, one with no health is gone.
void step_knockback(World& world, ActorIndex index);

}  // namespace lintel
