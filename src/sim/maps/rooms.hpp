#pragma once

#include "sim/world.hpp"

namespace lintel {

/// Springs traps, and starts a scroll if the hero has passed into another room.
void follow_hero_through_rooms(World& world);

/// Starts a scroll to the hero's room, from a view whose corner is at `from`.
void begin_scroll(World& world, Point from, Facing way);

/// Walks the hero on by this tick's share.
void drift_with_scroll(World& world);

/// The part of the map in view: centred on the hero's foot point, stopping at the edges of the map
/// or room, or on its way there in a scroll. What is smaller than the view sits in its middle.
Rect camera_view(const World& world);

}  // namespace lintel
