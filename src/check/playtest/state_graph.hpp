#pragma once

#include "check/playtest/playtest.hpp"
#include "check/playtest/turn.hpp"

namespace lintel::check::playing {

/// The states that play has come to, and the moves between them. The first is the start.
struct StateGraph {
    struct State {
        bool is_won = false;
        bool is_expanded = false;
        int fuse = 0;  ///< The ticks left of a lit bomb, as he first came to it.
        std::optional<Assumption> open_end;  ///< It has moves that were not followed.
    };
    struct Edge {
        AreaId from = 0;
        AreaId to = 0;
        Deed deed;
        std::optional<Assumption> doubt;
    };

    std::vector<State> states;
    std::vector<Edge> edges;

    /// What is proved so far.
    /// With `has_ample_ammunition`, a game that is lost only by wasting it all is not faulty.
    Playtest conclude(const MapModels& models, bool has_ample_ammunition) const;
};

}  // namespace lintel::check::playing
