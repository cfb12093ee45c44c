#pragma once

#include "sim/world.hpp"

namespace lintel {

/// The part of the map in view: centred on the hero's foot point, stopping at the map's edges.
/// A map smaller than the view sits in its middle.
Rect camera_view(const World& world, Size view);

}  // namespace lintel
