#pragma once

#include <deque>

#include "check/map_model_site.hpp"
#include "check/report.hpp"
#include "check/report_budget.hpp"

namespace lintel::check {

/// Explores a game from `start`. Sets the report's verdict and coverage, and adds to `findings`.
void explore(const std::deque<Site>& sites, const Destination& start, const Limits& limits,
             Findings& findings, Report& report);

}  // namespace lintel::check
