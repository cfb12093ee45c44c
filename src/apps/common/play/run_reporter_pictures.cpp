#include "apps/common/play/run_reporter.hpp"

#include "apps/common/capture/png_writer.hpp"

namespace lintel {

Result<void> Pictures::add_frame(const Frame& frame) {
    if (!gif_) gif_.emplace(request_->gif, frame.size);
    return gif_->add_frame(frame.pixels);
}

Result<void> Pictures::finish(const Frame& last) {
    const Result<void> gif = gif_ ? gif_->finish() : Result<void>{};
    const Result<void> png = wants_last_frame()
                                 ? write_png(request_->screenshot, last.size, last.pixels)
                                 : Result<void>{};
    return gif ? png : gif;
}

}  // namespace lintel
