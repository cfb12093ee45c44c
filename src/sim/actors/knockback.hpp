#pragma once

#include "sim/world.hpp"

namespace lintel {

/// One tick of an enemy that is knocked back or stunned. At its end, one with no health is gone.
void step_knockback(World& world, ActorIndex index);

/// Takes away what has come to rest over a hole, deep water or lava. Returns whether it did.
bool sink_if_over_hazard(World& world, ActorIndex index);

}  // namespace lintel
