#pragma once

#include "import/cook/placed_object.hpp"

namespace lintel {

/// Fills in the path of an actor that stands at `foot`: its own polyline or polygon, or what its
/// `path` refers to. A platform's is moved to start where the platform is.
void cook_path(const PlacedObject& placed, Point foot, Details& details);

/// Where an object that is a polyline or a polygon starts.
Point first_point_of(const PlacedObject& placed);

}  // namespace lintel
