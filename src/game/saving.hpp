#pragma once

#include "game/session.hpp"

namespace lintel {

/// Keeps `Visit::snapshot` up to date. Call it between ticks.
void note_safe_point(Session& session);

/// Differs whenever a player would mind going back from one state to the other.
std::uint64_t digest_of_progress(const World& world);
/// "play" or "auto", if there is progress there that is in none of the player's slots; or empty.
std::string_view unsaved_progress(const Session& session);

Save save_of(Session& session, std::string label);
Result<void> save_to_slot(Session& session, std::string_view slot, std::string label);
/// Makes the saves that scripts have asked for in this tick.
void save_if_asked(Session& session);
/// Writes the slot `auto`, if that is on and play has begun. The player is told of a failure.
void autosave(Session& session);

}  // namespace lintel
