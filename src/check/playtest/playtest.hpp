// Plays a game in every order, on copies of the simulation's own world.
//
//   scope     What in the game bears on winning, and when two worlds are alike in all of that.
//   area      Where the hero can walk with nothing happening. That walk is skipped, not played.
//   puppet    Puts him at a spot of his area, presses keys, and waits until all is at rest.
//   turn      Gathers his moves from one area: those of `moves`, `leaps`, `strikes` and `bombs`.
//   playtest  Searches the states, from which `state_graph` draws the verdict.
//
// A move is sure if it was really played. One that he only may be able to make, such as a crooked
// jump, is added with its assumption. Only sure moves prove that something can happen, and all
// moves count against a proof that it cannot.
#pragma once

#include "check/claim.hpp"
#include "check/reachability/region_graph.hpp"

namespace lintel::check {

struct Playtest {
    Verdict verdict = Verdict::cannot_tell;  ///< Or else a firm one.
    bool has_won = false;
    std::vector<Claim> dead_ends;
    /// If all was played and the verdict is still not firm, the moves that it hangs on.
    std::vector<Assumption> assumptions;
};

/// For a game with a goal. `graph` tells where walls and terrain begin and end.
Playtest playtest(const Logic& logic, const RegionGraph& graph, const Limits& limits);

}  // namespace lintel::check
