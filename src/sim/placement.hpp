#pragma once

#include <optional>

#include "sim/world.hpp"

namespace lintel {

/// The foot point nearest to an actor, within `radius` pixels, at which it overlaps no wall and
/// no body that blocks it. Of equally near ones, the northernmost and then the westernmost.
std::optional<Point> nearest_free_spot(const World& world, ActorIndex index, int radius);

}  // namespace lintel
