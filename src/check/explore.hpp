// Finds out whether a game can be won, in up to two ways:
//
//   reachability/  Surveys a model of the game. It is fast enough for any game, but must take some
//                  things on trust, such as that a block ends up where it is needed.
//   playtest/      Plays the simulation itself, in every order. It is tried when the survey's
//                  verdict leans on an assumption, and settles it if the game is small enough.
#pragma once

#include "check/map_model.hpp"
#include "check/report.hpp"

namespace lintel::check {

/// Explores a game from `start`, and adds to `findings`. The report's own findings are left empty.
Report explore(const MapModels& models, const Destination& start, int players, const Limits& limits,
               Findings& findings);

}  // namespace lintel::check
