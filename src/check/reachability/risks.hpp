#pragma once

#include "check/reachability/abilities.hpp"

namespace lintel::check {

/// A puzzle leaves out some things that can harm the hero, such as a block that plugs a passage.
/// This adds an action for each in the finder's map, which tells whether he can come upon it.
void add_risks(const Logic& logic, AccessFinder& finder, Puzzle& puzzle);

}  // namespace lintel::check
