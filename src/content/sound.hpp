#pragma once

#include <cstdint>
#include <string>
#include <vector>

namespace lintel {

/// An entry of `Content::sounds`.
enum class SoundId : std::uint32_t { none };

/// An effect or a piece of music. A frame is one sample for each channel.
struct Sound {
    std::string name;
    /// Frames a second.
    int rate = 0;
    /// 1 or 2.
    int channels = 0;
    int frames = 0;
    /// Music goes back to `loop_start` in place of playing `loop_end`. Effects do not loop.
    int loop_start = 0;
    int loop_end = 0;
    /// The frames in order, left before right; empty if the sound is in `ogg`.
    std::vector<std::int16_t> samples;
    /// A whole Ogg Vorbis file, which is decoded as it plays.
    std::string ogg;
};

}  // namespace lintel
