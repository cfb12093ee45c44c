#pragma once

#include "check/map_model_site.hpp"
#include "check/report.hpp"

namespace lintel::check {

/// Looks over a whole map, as a visit begins, for things that no order of drawing suits.
void find_depth_cycles(const Site& site, Findings& findings);

}  // namespace lintel::check
