#pragma once

#include "support/scripted.hpp"

namespace lintel::test {

/// A save of this tick, as it would load after an update of the game.
std::string without_tail(Session& session);
void load(Session& session, const std::string& save);
/// A new session of the game in that folder, from a save.
Session open_save(const std::string& path, const std::string& save,
                  const GameOptions& options = {});

/// Items, lying rewards, hearts and the state of things, to compare.
std::string holdings_in(const World& world);
/// Pickups of an item that lie on this map or wait on another.
int lying(const World& world, std::string_view item);
std::string warnings_of(Session& session);
/// The open text, with a space for each break; and the choice at hand in brackets.
std::string question_in(const Session& session);

/// Whether a door or the map's edge can be walked, hopped or jumped to, past all that is not a shut
/// gate or a block.
bool can_reach_a_way_out(const World& world);

}  // namespace lintel::test
