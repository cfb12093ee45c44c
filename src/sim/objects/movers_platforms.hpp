#pragma once

#include "sim/world.hpp"

namespace lintel {

/// Moves a platform along its path while its wires allow, with all who stand on it. Walls do not
/// stop it, but they stop them.
void step_platform(World& world, ActorIndex index);

}  // namespace lintel
