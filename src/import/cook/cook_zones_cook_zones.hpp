#pragma once

#include "import/cook/placed_object.hpp"

// Objects that are rectangles with a meaning.
namespace lintel {

void cook_stairs(const PlacedObject& placed);
void cook_ledge(const PlacedObject& placed);
/// Leaves where it leads in the kitchen's `door_leads`, since that may be a map not yet read.
void cook_door(const PlacedObject& placed);
void cook_room(const PlacedObject& placed);

}  // namespace lintel
