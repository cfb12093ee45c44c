#pragma once

#include "check/reachability/search/walker.hpp"

namespace lintel::check {

/// Moves from the start, the last of which is one too many. Deeds that were no choice are listed.
using Stranding = std::vector<Move>;

struct Outcome {
    bool is_complete = false;  ///< If not, a limit cut the search short.
    bool can_win = false;
    Tally tally;
    std::vector<Stranding> strandings;  ///< The shortest for each last move.
};

/// Visits every state that a player can bring about. With no goal, to win is to do every notable
/// deed that can be done at all, less the opening of locks.
Outcome search(const Puzzle& puzzle, Explorer player, const Limits& limits);

/// For a puzzle with a goal, that is too large to try a careless player on. It has no tally.
Outcome search_forgetting_each(const Puzzle& puzzle, const Limits& limits);

}  // namespace lintel::check
