#pragma once

#include "sim/world.hpp"

namespace lintel {

/// One tick of an actor's own will.
void behave(World& world, ActorIndex index);

/// One tick of going after the hero: straight at him where the way is open, and else by the
/// wayfinder's marks.
void chase(World& world, ActorIndex index, Fixed speed);

}  // namespace lintel
