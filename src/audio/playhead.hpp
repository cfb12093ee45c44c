#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include "content/sound.hpp"
#include "core/memory_file.hpp"

struct OggVorbis_File;

namespace lintel {

/// Decodes a sound's Ogg Vorbis a block at a time. What cannot be decoded is silence.
class OggStream {
public:
    explicit OggStream(const Sound& sound);
    OggStream(const OggStream&) = delete;
    OggStream& operator=(const OggStream&) = delete;
    ~OggStream();

    /// The samples of one frame, until the next call. Frames cost least when taken in order.
    const std::int16_t* frame(int index) {
        if (index < block_start_ || index >= block_end_) decode_block(index);
        return &block_[(index - block_start_) * channels_];
    }

private:
    /// A loop shorter than this stays decoded, so no loop can ask for seek after seek.
    static constexpr int block_frames = 4096;

    void decode_block(int start);

    MemoryFile file_;
    /// Null if the file would not open.
    std::unique_ptr<OggVorbis_File> vorbis_;
    int channels_;
    int block_start_ = 0;
    int block_end_ = 0;
    std::array<std::int16_t, 2 * block_frames> block_{};
};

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
