#pragma once

#include <optional>

#include "sim/world.hpp"

// Where maps adjoin. Only the hero crosses; to everyone else a map's edge is a wall.
namespace lintel {

/// As `WallMask::clearance`, for a box of the hero's that may reach into other maps.
int clearance_across_borders(const World& world, Rect box, Facing way, int limit);

/// The other map that the middle of the hero's box has entered, if any.
std::optional<std::size_t> map_entered(const World& world);

}  // namespace lintel
