#pragma once

#include "sim/world.hpp"

namespace lintel {

/// Gives each actor that is not at rest its turn, oldest first.
void step_actors(World& world);

}  // namespace lintel
