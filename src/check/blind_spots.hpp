// What the searches leave out of account, though it could overturn their verdict.
#pragma once

#include "check/reachability/region_graph.hpp"

namespace lintel::check {

/// Those of the survey alone. Playing the game settles them.
std::vector<Assumption> blind_spots_of_survey(const Logic& logic, const RegionGraph& graph,
                                              const Destination& start);
/// Those of playing too, that bear on this verdict.
std::vector<Assumption> blind_spots_of_both(const Logic& logic, Verdict verdict);

}  // namespace lintel::check
