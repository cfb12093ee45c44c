#pragma once

#include "sim/world.hpp"

namespace lintel {

/// Looks down a marcher's way once, so that its next steps need not test the walls.
void plan_run(World& world, ActorIndex index, Fixed speed);

/// Takes a step of an actor's run, unless a body on any floor may be in the way.
bool take_run_step(World& world, ActorIndex index);

/// Takes a step of an actor's run, if it has one and nothing may be in the way. If not, it needs a
/// full turn.
inline bool try_running(World& world, ActorIndex index) {
    return world.peek(index).first.run.ticks > 0 && take_run_step(world, index);
}

}  // namespace lintel
