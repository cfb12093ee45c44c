#pragma once

#include "check/lint/scripts.hpp"
#include "check/report.hpp"

namespace lintel::check {

/// Adds the literal words of `say`, `ask` and `tr`, with choices and speakers' names.
void list_spoken(const ScriptText& text, std::vector<Diagnostic>& spoken);

/// Warns of each of those texts that one of the game's languages lacks.
void find_missing_translations(const Content& content, const std::vector<Diagnostic>& spoken,
                               Findings& findings);

}  // namespace lintel::check
