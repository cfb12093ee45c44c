#pragma once

#include <optional>

#include "sim/world.hpp"

namespace lintel {

/// The hero is worth any search.
inline constexpr int hero_search_radius = 4 * farthest_pixel;

/// The foot point nearest to an actor, within `radius` pixels, at which it overlaps no wall and
/// no body that blocks it. Of equally near ones, the northernmost and then the westernmost.
std::optional<Point> nearest_free_spot(const World& world, ActorIndex index, int radius);

/// The same, and off every hazard.
std::optional<Point> nearest_firm_spot(const World& world, ActorIndex index, int radius);

}  // namespace lintel
