#pragma once

#include "sim/world.hpp"

namespace lintel {

/// One tick of an actor's built-in behaviours.
void behave(World& world, ActorIndex index);

// Moving an actor from a script or a program, in place of its behaviours or the keys.

/// Pixels a tick.
inline constexpr int max_scripted_speed = 256;

bool can_script_move(const World& world, const Actor& actor);
/// Through the next tick.
void suspend_behavior(Actor& actor);
void show_walking(const World& world, Actor& actor);
/// Faces that way and moves, x first. Returns false if it was stopped short, or cannot be moved
/// now.
bool move_by_script(World& world, ActorIndex index, FixedPoint by);

}  // namespace lintel
