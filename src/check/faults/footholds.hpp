#pragma once

#include "check/report.hpp"
#include "check/site.hpp"

namespace lintel::check {

/// Finds stairs that the hero cannot step off, and starts and arrivals that play does not try.
void check_footholds(const Site& site, Findings& findings);

}  // namespace lintel::check
