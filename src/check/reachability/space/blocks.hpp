#pragma once

#include "check/map_model.hpp"
#include "check/report.hpp"

namespace lintel::check {

// Where a block can be pushed, if only walls and fixtures are in the way.

bool can_be_pushed(const MapModel& model, const Actor& block);

/// Those of `plates`, which are among the map's things, that it can be left on.
std::vector<std::size_t> plates_within_reach(const MapModel& model, const Actor& block,
                                             const std::vector<std::size_t>& plates, Budget& steps);

}  // namespace lintel::check
