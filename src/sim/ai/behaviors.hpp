#pragma once

#include "sim/world.hpp"

namespace lintel {

/// One tick of going after the hero: straight at him where the way is open, and else by the
/// wayfinder's marks.
void chase(World& world, ActorIndex index, Fixed speed);

}  // namespace lintel
