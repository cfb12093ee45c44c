#pragma once

#include "sim/world.hpp"

namespace lintel {

/// Starts the fade, if the hero has just walked into a door that will have him.
void try_doors(World& world);

bool is_locked(const World& world, const Door& door);
/// Whether it is open, or the hero has the key.
bool would_open(const World& world, const Door& door);

/// How far the hero, or a copy of him, can go that way before a locked door stops him.
int clearance_to_locked_doors(const World& world, const Actor& hero, Facing way, int limit);

}  // namespace lintel
