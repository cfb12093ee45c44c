#pragma once

#include <optional>

#include "sim/world.hpp"

// Where maps adjoin. Only the hero crosses; to everyone else a map's edge is a wall.
namespace lintel {

/// Whether the hero can have `edge` of his box on floor `z`, going that way. It is one pixel thick,
/// and may run through several maps.
bool is_open_across_borders(const World& world, Rect edge, int z, Facing way);

/// The other map that the middle of the hero's box has entered, if any.
std::optional<std::size_t> map_entered(const World& world);

}  // namespace lintel
