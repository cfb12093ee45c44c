#pragma once

#include "sim/world.hpp"

// Flags, and the things that they open, start and bring forth. What a thing shows is always worked
// out from the flags, so cause and effect agree on every visit.
namespace lintel {

/// Brings a map's things in line with what the hero has done. Call it as he enters.
void recall_progress(World& world);

/// Passes on what changed this tick.
void step_triggers(World& world);

/// Whether a thing on another map will be solid when the hero enters.
bool blocks_on_entry(const World& world, const ActorDef& actor);

void flip_lever(World& world, ActorIndex index);
void step_plate(World& world, ActorIndex index);

/// Shows a thing as open, on or pressed, or not, and sets its flag to match.
void turn(World& world, ActorIndex index, bool on);

}  // namespace lintel
