#pragma once

#include <optional>

#include "apps/common/capture/gif_writer.hpp"
#include "apps/common/play/options_request.hpp"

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

}  // namespace lintel
