#pragma once

#include "sim/world.hpp"

// Walls as the handheld feels them: with two points on each side of the hero.
namespace lintel {

/// How far beyond the core the two probes of a side lie.
constexpr int probe_reach(Facing way) {
    return way == Facing::up ? 3 : 2;
}

/// From the hero's middle to just past his box: where a door takes him as he presses that way.
inline Rect door_reach(const Actor& hero, Facing way) {
    const Rect middle = Rect::pixel(hero.footing().centre());
    const int past = hero.slim ? probe_reach(way) : 1;
    return middle.united(
        ground_ahead(middle, way, past - 1 - gap_between(hero.footing(), middle, way)));
}

/// Whether the probes on that side meet a wall. So does a post too thin to touch either.
bool probes_blocked(const World& world, const Actor& hero, Facing way);

/// The side to slide toward, if the wall ahead stops one probe and leaves that side free.
std::optional<Facing> open_side(const World& world, const Actor& hero, Facing way);

}  // namespace lintel
