#pragma once

#include "check/lint/scripts.hpp"
#include "check/report.hpp"

// What can be told of a game's scripts without running them.
namespace lintel::check {

/// Finds syntax errors, and what the rest name that is missing. `spoken` is what its maps say.
void check_scripts_and_texts(const Content& content, std::vector<Diagnostic> spoken,
                             Findings& findings);

/// Finds a handler of something that happens only once, whose change to `map` lasts only a visit.
void find_passing_effects(const Content& content, const Map& map, const ScriptText& text,
                          Findings& findings);

}  // namespace lintel::check
