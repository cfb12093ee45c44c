#pragma once

#include "sim/world.hpp"

namespace lintel {

/// The part of the map in view: centred on the hero's foot point, stopping at the edges of the map
/// or room, or on its way there in a scroll. What is smaller than the view sits in its middle.
Rect camera_view(const World& world);

}  // namespace lintel
