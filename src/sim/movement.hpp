#pragma once

#include <optional>

#include "sim/world.hpp"

namespace lintel {

/// A body that `mover` may not share `region` with: solid, on its floor, and not its own.
std::optional<Rect> body_in_the_way(const World& world, ActorIndex mover, Rect region);

/// How far `box` could go that way, up to `limit`, before meeting what is a wall to `actor`.
int wall_clearance(const World& world, const Actor& actor, Rect box, Facing way, int limit);

/// How many pixels an actor can go that way, up to `limit`, before a wall or a body stops it.
int clearance(const World& world, ActorIndex mover, Facing way, int limit);

/// Moves an actor along one axis, and up or down stairs; every actor moves through here. The whole
/// path is tested, so nothing tunnels at any speed. Returns false if something stopped it short,
/// touching.
bool advance(World& world, ActorIndex mover, Facing way, Fixed distance);

}  // namespace lintel
