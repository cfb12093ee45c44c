#pragma once

#include "save/save.hpp"

// All that is known of format 1 of saves and recordings, which stored fields by position and
// enumerations by number.
namespace lintel::format_1 {

// Each reader gives the named fields of today's format, or throws `MalformedData`.

/// Its tail has no hash.
Field save(std::string_view body);
/// It has no checks.
Field recording(std::string_view body);

/// Such a save tells where the hero entered the map only in its tail.
void take_entry_from_tail(Save& save);

/// Answers were logged in order, without their requests or ticks. So a request gets the next one,
/// if it existed then and the answer has the right shape.
const Values* take_answer(Playback& playback, RequestKind request);

// A tail has no hash to end on, and its keys were pressed in other menus. Call these after each of
// its ticks.

/// Whether play is at the tick of the save's snapshot, and agrees with it. `initial` is the visit's
/// own snapshot, if the visit has had no tick yet.
bool meets_snapshot(const Save& save, const World& world, const Snapshot* initial);

/// If the question before saving over a slot has just opened, takes the tail's keys up to its
/// answer, and plays those that give the same answer today. `played` is the log of the visit.
/// `press` plays a tick, and returns false on a fault.
void answer_question_again(Save& save, Playback& tail, const World& world, const InputLog& played,
                           const std::function<bool(Keys)>& press);

}  // namespace lintel::format_1
