#pragma once

#include "import/cook/placed_object.hpp"

namespace lintel {

// Objects that are rectangles with a meaning.

void cook_stairs(const PlacedObject& placed);
void cook_ledge(const PlacedObject& placed);
/// Leaves where it leads in the kitchen's `door_leads`, since that may be a map not yet read.
void cook_door(const PlacedObject& placed);
void cook_room(const PlacedObject& placed);

/// Fills in the path of an actor that stands at `foot`: its own polyline or polygon, or what its
/// `path` refers to. A platform's is moved to start where the platform is.
void cook_path(const PlacedObject& placed, Point foot, ActorProperties& properties);

/// Where an object that is a polyline or a polygon starts.
Point first_point_of(const PlacedObject& placed);

}  // namespace lintel
