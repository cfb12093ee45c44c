#pragma once

#include "core/image.hpp"

namespace lintel {

/// Softens flashes, however a game makes them. The picture may darken at once, but brightens only
/// gradually, so a flash is faint and a strobe is all but steady.
class FlashFilter {
public:
    /// How much the mean brightness may rise from one frame to the next, out of 255.
    static constexpr int fastest_rise = 3;

    /// What to show in place of the next frame. It lasts until the next call.
    const Image& apply(const Image& frame);

private:
    Image shown_;
};

}  // namespace lintel
