#pragma once

#include "sim/world.hpp"

namespace lintel {

/// The `action` key: reads, talks to, opens, flips or lifts what the hero faces. Returns whether
/// there was anything.
bool try_interacting(World& world);

/// The `item` key: uses the chosen item, if the hero has what it needs. Returns whether that takes
/// his tick.
bool try_using_item(World& world);

}  // namespace lintel
