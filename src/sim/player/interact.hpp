#pragma once

#include "sim/world.hpp"

namespace lintel {

/// The `action` key: reads, talks to, opens, flips or lifts what the hero faces. Returns whether
/// there was anything.
bool try_interacting(World& world);

}  // namespace lintel
