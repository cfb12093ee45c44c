#pragma once

#include "apps/common/play/run_reporter.hpp"

namespace lintel {

/// Prints and pictures a game, as asked.
class Spectator {
public:
    Spectator(Game& game, const PlayRequest& request)
        : game_(game), request_(request), pictures_(request) {}

    /// Call it at the start, and after each tick.
    Result<void> observe();
    Result<void> finish();

private:
    Result<void> print_state();

    Game& game_;
    const PlayRequest& request_;
    Pictures pictures_;
};

}  // namespace lintel
