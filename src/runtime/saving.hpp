#pragma once

#include "runtime/session.hpp"
#include "store/save.hpp"

namespace lintel {

/// Keeps `Visit::calm` up to date. Call it between ticks. A script that saves vouches for the
/// moment, in a scene too.
void note_calm(Session& session, bool is_vouched_for = false);

Save save_of(Session& session, std::string label);
Result<void> save_to_slot(Session& session, std::string_view slot, std::string label);

/// Goes on from the very tick, if the game still leads there; and else from the bookmark.
Result<void> resume_from(Session& session, const Save& save);

}  // namespace lintel
