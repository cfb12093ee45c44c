#pragma once

#include "sim/world.hpp"

namespace lintel {

/// Where a chaser should go next.
struct Leg {
    Point goal;
    Axis first_axis = Axis::x;
    std::optional<Facing> hop;  ///< Over the ledge that it stands at, instead.
    std::uint32_t round = 0;    ///< Of the search that found it.
};

/// This tick's share of finding the way to the hero for every chaser at once: `rules.chase_budget`
/// steps, however many they are. It does nothing while none asks.
void search_paths(World& world);
/// Unset until the search has come that far, or if there is no way.
std::optional<Leg> next_leg(World& world, const Actor& actor);

}  // namespace lintel
