#pragma once

#include "apps/common/capture/gif_writer.hpp"
#include "apps/common/play/options.hpp"

namespace lintel {

/// Prints a game's state and captures its frames, as was asked.
class RunReporter {
public:
    RunReporter(Game& game, const PlayRequest& request) : game_(game), request_(request) {}

    /// Call it at the start, and after each tick.
    Result<void> observe();
    Result<void> finish();

    /// The parts of those two that write `--gif` and `--screenshot`.
    Result<void> capture_frame();
    Result<void> finish_capture();

private:
    Result<void> print_state();

    Game& game_;
    const PlayRequest& request_;
    std::optional<GifWriter> gif_;
};

/// The game's state as one line of JSON.
std::string state_line(Game& game, bool with_actors, bool with_draw_list, bool with_progress);

}  // namespace lintel
