#pragma once

#include <memory>
#include <span>
#include "content/sound.hpp"

namespace lintel {

/// Decodes a compressed sound a block at a time. What cannot be decoded is silence.
class SoundStream {
public:
    explicit SoundStream(const Sound& sound);

    /// The samples of one frame, until the next call. Frames cost least when taken in order.
    const std::int16_t* frame(int index) {
        if (index < block_start_ || index >= block_end_) decode_block(index);
        return &block_[(index - block_start_) * channels_];
    }

private:
    /// A loop shorter than this stays decoded, so no loop can ask for seek after seek.
    static constexpr int block_frames = 4096;

    void decode_block(int start);

    std::unique_ptr<SoundDecoder> decoder_;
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

    /// Has finished already.
    Playhead() = default;
    Playhead(const Sound& sound, bool loops, int pitch = natural_pitch);

    /// Null once it has finished.
    const Sound* sound() const { return sound_; }

    int pitch() const { return pitch_; }

    /// Only until it has finished.
    StereoFrame next();

private:
    static constexpr int whole_phase = output_rate * natural_pitch;

    StereoFrame read_frame();

    const Sound* sound_ = nullptr;
    std::unique_ptr<SoundStream> stream_;
    bool loops_ = false;
    int pitch_ = natural_pitch;
    int end_ = 0;  ///< The first of the frames that it does not play.
    /// The next of the sound's frames to read.
    int position_ = 0;
    /// The output is `phase_ / whole_phase` of the way from one of these frames to the other. That
    /// fraction is exact, so the pitch never drifts.
    StereoFrame before_;
    StereoFrame after_;
    int phase_ = 0;
};

/// A level that moves in a straight line from wherever it is, so that a change of mind is smooth.
class Fade {
public:
    static constexpr int full = 1 << 30;

    /// `target` is 0 or `full`. A fade out keeps to an earlier one that would end sooner.
    void head_for(int target, int frames) {
        if (target == 0 && target_ == 0 && frames >= frames_left_) return;
        target_ = target;
        frames_left_ = level_ == target ? 0 : frames;
        if (frames_left_ == 0) level_ = target;
    }

    bool has_faded_out() const { return target_ == 0 && frames_left_ == 0; }

    /// The level of the next frame, from 0 to `full`.
    int next() {
        const int level = level_;
        if (frames_left_ > 0) level_ += (target_ - level_) / frames_left_--;
        return level;
    }

private:
    int level_ = 0;
    int target_ = 0;
    int frames_left_ = 0;
};

/// Effects and music into samples, which do not depend on how the output is cut into calls. A
/// sound must outlast the mixer, and not move. Percentages are held to 0 to 100.
class Mixer {
public:
    static constexpr int rate = Playhead::output_rate;
    /// How many effects can sound at once.
    static constexpr int voices = 16;

    /// Plays an effect once, in place of the oldest if need be. A sound that is started twice at
    /// one pitch with nothing mixed between plays once, at the greater volume on each side.
    void play(const Sound& sound, int volume_percent = 100, int pitch = natural_pitch, int pan = 0);

    /// Cross-fades to `music`, or to silence if it is null, over `fade_ticks` 60ths of a second.
    /// Music that is still fading out comes back from where it has got to.
    void set_music(const Sound* music, int fade_ticks);

    void set_volumes(int effects_percent, int music_percent);

    /// Overwrites the buffer with what comes next, left before right.
    void mix(std::span<std::int16_t> interleaved_stereo);

private:
    struct Voice {
        Playhead playhead;
        StereoFrame percent;
        /// Counts up from 1, in the order of starting.
        std::uint64_t id = 0;
    };

    struct Track {
        Playhead playhead;
        Fade fade;
    };

    void mix_block(std::span<StereoFrame> sums);
    void drop_dead_tracks();

    std::array<Voice, voices> voices_;
    std::uint64_t last_id_ = 0;
    std::uint64_t last_mixed_id_ = 0;
    /// The music, and whatever is still fading out.
    std::vector<Track> tracks_;
    const Sound* music_ = nullptr;
    int effects_percent_ = 100;
    int music_percent_ = 100;
};

}  // namespace lintel
