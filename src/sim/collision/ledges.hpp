#pragma once

#include "sim/world.hpp"

namespace lintel {

/// The most pixels past a ledge that a hop can go.
inline constexpr int widest_cliff = 88;

/// Where a hop ends.
struct Landing {
    int distance = 0;
    int z = 0;
};

/// Where `actor` would land, if it is up against a ledge that faces that way and there is room.
std::optional<Landing> plan_hop(const World& world, const Actor& actor, Facing way);

/// Starts that hop, if there is one. What is in flight skims over at its own speed.
bool try_hop(World& world, ActorIndex index, Facing way);

/// One tick of a hop, in which walls mean nothing. Returns true on landing.
bool step_hop(World& world, ActorIndex index);

}  // namespace lintel
