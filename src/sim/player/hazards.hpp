#pragma once

#include "sim/world.hpp"

namespace lintel {

/// Lets the ground act on the hero: it may move him, hurt him or change his state.
void feel_ground(World& world);

}  // namespace lintel
