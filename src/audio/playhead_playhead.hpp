#pragma once

#include <memory>

#include "audio/playhead.hpp"
#include "content/sound.hpp"

namespace lintel {

struct StereoFrame {
    int left = 0;
    int right = 0;
};

/// Runs through one sound, and gives it as stereo at `output_rate`.
class Playhead {
public:
    static constexpr int output_rate = 48000;
    enum class Repeat { once, loop };

    /// Has finished already.
    Playhead() = default;
    Playhead(const Sound& sound, Repeat repeat);

    /// Null once it has finished.
    const Sound* sound() const { return sound_; }

    /// Only until it has finished.
    StereoFrame next();

private:
    StereoFrame read_frame();

    const Sound* sound_ = nullptr;
    std::unique_ptr<OggStream> stream_;
    bool loops_ = false;
    /// The next of the sound's frames to read.
    int position_ = 0;
    /// The output is `phase_ / output_rate` of the way from one of these frames to the other. That
    /// fraction is exact, so the pitch never drifts.
    StereoFrame before_;
    StereoFrame after_;
    int phase_ = 0;
};

}  // namespace lintel
