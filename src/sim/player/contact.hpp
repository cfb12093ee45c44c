#pragma once

#include "sim/world.hpp"

namespace lintel {

/// Lets the enemies and pickups that the hero touched this tick act on him.
void touch_hero(World& world);

/// Where an actor's present picture strikes, relative to its foot point.
std::span<const Rect> hit_boxes_of(const World& world, const Actor& actor);

}  // namespace lintel
