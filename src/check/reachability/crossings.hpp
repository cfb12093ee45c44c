// How items take the hero over hazards: the dash, the hookshot, and those that declare `crosses`.
#pragma once

#include "check/reachability/region_graph.hpp"

namespace lintel::check {

/// Adds the graph's edges and passages for one floor. An edge needs no luck only if it is straight
/// and ends on firm ground, with nothing in the way. The rest cover all else that may happen.
void add_crossings(RegionGraph& graph, const Logic& logic, const MapModel& model, int z,
                   const HazardNeighbours& neighbours);

}  // namespace lintel::check
