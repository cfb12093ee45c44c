// Doors and borders, as far as they stop the hero or let him pass.
#pragma once

#include "sim/world.hpp"

namespace lintel {

bool is_on_floor_of(const World& world, const Actor& hero, const Door& door);
/// True if it has no wires.
bool is_powered(const World& world, const Door& door);
bool is_locked(const World& world, const Door& door);
/// Whether it is open, or the hero has the key.
bool would_open(const World& world, const Door& door);

/// How far the hero, or a copy of him, can go that way before a locked door stops him.
int clearance_to_locked_doors(const World& world, const Actor& hero, Facing way, int limit);

// Where maps adjoin. Only the hero crosses; to everyone else a map's edge is a wall.

/// Whether the hero can have `edge` of his box on floor `z`, going that way. It is one pixel thick,
/// and may run through several maps.
bool is_open_across_borders(const World& world, Rect edge, int z, Facing way);

/// The other map that the middle of the hero's box has entered, if any.
std::optional<std::size_t> map_entered(const World& world);

}  // namespace lintel
