// Faults that can be found without exploring the game or running its scripts.
#pragma once

#include "check/map_model.hpp"
#include "check/report.hpp"

namespace lintel::check {

/// Warns of classes, properties and terrain whose names nearly are built-in ones. Any other name is
/// no fault, since a script may read it.
void find_misspellings(const WatchedMap& watched);

/// Finds starts and arrivals in walls, stairs that the hero cannot use, and depth cycles.
void lint_map(const MapModel& model, Findings& findings);

/// Finds syntax errors, names of things that do not exist, changes that are lost on leaving,
/// and missing translations. `texts` are what the maps' objects say.
void lint_scripts(const Content& content, std::vector<Diagnostic> texts, Findings& findings);

}  // namespace lintel::check
