#pragma once

#include <optional>
#include <string>
#include "apps/common/capture/gif_writer.hpp"
#include "apps/common/play/options.hpp"
#include "lintel/game.hpp"

namespace lintel {

/// Writes the files of `--gif` and `--screenshot`.
class Pictures {
public:
    explicit Pictures(const PlayRequest& request) : request_(&request) {}

    bool wants_every_frame() const { return !request_->gif.empty(); }
    bool wants_last_frame() const { return !request_->screenshot.empty(); }

    /// Only if it wants every frame.
    Result<void> add_frame(const Frame& frame);
    Result<void> finish(const Frame& last);

private:
    const PlayRequest* request_;
    std::optional<GifWriter> gif_;
};

/// Prints and pictures a game, as asked.
class RunReporter {
public:
    RunReporter(Game& game, const PlayRequest& request)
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

/// The game's state as one line of JSON.
std::string state_line(Game& game, bool with_actors, bool with_draw_list, bool with_progress);

}  // namespace lintel
