#pragma once

#include "sim/world.hpp"

namespace lintel {

/// The `item` key: uses the chosen item, if the hero has what it needs. Returns whether that takes
/// his tick.
bool try_using_item(World& world);

}  // namespace lintel
