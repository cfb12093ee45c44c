#pragma once

#include "sim/world.hpp"

namespace lintel {

/// Sends a block its own length that way, if there is room, or over a ledge.
void push_block(World& world, ActorIndex index, Facing way);
void step_sliding(World& world, ActorIndex index);

/// Moves a platform along its path while its wires allow, with all who stand on it. Walls do not
/// stop it, but they stop them.
void step_platform(World& world, ActorIndex index);

}  // namespace lintel
