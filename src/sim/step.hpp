#pragma once

#include "lintel/keys.hpp"
#include "sim/world.hpp"

namespace lintel {

/// One tick. It reads only the world and the keys: no clock, file, window or float.
void step(World& world, Keys keys);

/// Gives each actor that is not at rest its turn, oldest first.
void step_actors(World& world);

}  // namespace lintel
