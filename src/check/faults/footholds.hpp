#pragma once

#include "check/report.hpp"
#include "check/stage.hpp"

namespace lintel::check {

/// Finds stairs that the hero cannot step off, and starts and arrivals that play does not try.
void check_footholds(const Stage& stage, Findings& findings);

}  // namespace lintel::check
