#pragma once

#include "sim/world.hpp"

// Moving an actor by a script's will, or a program's, in place of its own.
namespace lintel {

/// Pixels a tick.
inline constexpr int fastest_lead = 256;

bool can_be_led(const World& world, const Actor& actor);

/// Keeps its own will from moving it, through the next tick.
void restrain(World& world, ActorIndex index);
/// The same, and shows it walking.
void lead(World& world, ActorIndex index);

/// Faces that way and moves, x first. Returns false if it was stopped short, or cannot be led now.
bool lead_by(World& world, ActorIndex index, FixedPoint by);

}  // namespace lintel
