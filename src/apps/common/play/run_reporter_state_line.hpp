#pragma once

#include <string>

#include "lintel/game.hpp"

namespace lintel {

/// The game's state as one line of JSON.
std::string state_line(Game& game, bool with_actors, bool with_draw_list, bool with_progress);

}  // namespace lintel
