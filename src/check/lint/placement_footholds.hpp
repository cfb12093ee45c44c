#pragma once

#include "check/map_model_site.hpp"
#include "check/report.hpp"

namespace lintel::check {

/// Finds stairs that the hero cannot step off, and starts and arrivals that play does not try.
void check_footholds(const Site& site, Findings& findings);

}  // namespace lintel::check
