#pragma once

#include "core/diagnostics.hpp"
#include "sim/world.hpp"

namespace lintel {

/// Takes the hero across a border or to the far side of a fade, if this tick brought him to one.
/// The actors of a map that he enters start afresh. Returns the world that he left, if he left one.
std::optional<World> travel(World& world, Warnings& warnings);

/// Puts the hero at a spot of his own map, or the nearest that is free.
void put_hero_at(World& world, const Destination& destination);

}  // namespace lintel
