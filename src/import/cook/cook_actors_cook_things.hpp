#pragma once

#include "import/cook/placed_object.hpp"

namespace lintel {

/// A pot, a chest, a switch, a gate, a platform, a pickup or any of their like.
void cook_thing(PlacedObject placed);

}  // namespace lintel
