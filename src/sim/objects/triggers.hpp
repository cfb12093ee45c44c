#pragma once

#include "sim/world.hpp"

// Wires: flags, and the things that they open, start and make appear.
namespace lintel {

/// Brings a map's things in line with what the hero has done. Call it as he enters.
void recall_progress(World& world);

/// Passes on what changed this tick.
void step_triggers(World& world);

/// Shows a thing as open, on or pressed, or not, and sets its flag to match.
void switch_thing(World& world, ActorIndex index, bool on);

}  // namespace lintel
