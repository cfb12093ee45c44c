#pragma once

#include "sim/world.hpp"

namespace lintel {

/// One tick of an actor's own will.
void behave(World& world, ActorIndex index);

}  // namespace lintel
