#pragma once

#include "game/session.hpp"

namespace lintel::format_1 {

// The tail of a save of format 1 has no hash to end on, and its keys were pressed in other menus.

/// Call it as the tail begins, and after each of its ticks. It keeps `Loading::has_met_snapshot`.
void compare_with_snapshot(Session& session);

/// If the question before saving over a slot has just opened, takes the tail's keys up to its
/// answer, and plays those that give the same answer today.
void answer_question_anew(Session& session);

}  // namespace lintel::format_1
