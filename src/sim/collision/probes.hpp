#pragma once

#include "sim/world.hpp"

// Walls as the handheld feels them: with two points on each side of the hero.
namespace lintel {

/// How far beyond the core the two probes of a side lie.
constexpr int probe_reach(Facing way) {
    return way == Facing::up ? 3 : 2;
}

/// Whether the probes on that side meet a wall. So does a post too thin to touch either.
bool probes_blocked(const World& world, const Actor& hero, Facing way);

/// The side to slide toward, if the wall ahead stops one probe and leaves that side free.
std::optional<Facing> open_side(const World& world, const Actor& hero, Facing way);

}  // namespace lintel
