#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "audio/mixer_fade.hpp"
#include "audio/playhead_playhead.hpp"
#include "content/sound.hpp"

namespace lintel {

/// Effects and music into samples, which do not depend on how the output is cut into calls. A
/// sound must outlast the mixer, and not move. Percentages are held to 0 to 100.
class Mixer {
public:
    static constexpr int rate = Playhead::output_rate;
    /// How many effects can sound at once.
    static constexpr int voices = 16;

    /// Plays an effect once, in place of the oldest if need be. A sound that is started twice with
    /// nothing mixed between plays once, at the greater volume.
    void play(const Sound& sound, int volume_percent = 100);

    /// Cross-fades to `music`, or to silence if it is null, over `fade_ticks` 60ths of a second.
    /// Music that is still fading out comes back from where it has got to.
    void set_music(const Sound* music, int fade_ticks);

    void set_volumes(int effects_percent, int music_percent);

    /// Overwrites the buffer with what comes next, left before right.
    void mix(std::span<std::int16_t> interleaved_stereo);

private:
    struct Voice {
        Playhead playhead;
        int percent = 0;
        /// Counts up from 1, in the order of starting.
        std::uint64_t serial = 0;
    };

    struct Track {
        Playhead playhead;
        Fade fade;
    };

    void add_effects(std::span<StereoFrame> sums);
    void add_music(std::span<StereoFrame> sums);
    void drop_dead_tracks();

    std::array<Voice, voices> voices_;
    std::uint64_t last_serial_ = 0;
    std::uint64_t last_mixed_serial_ = 0;
    /// The music, and whatever is still fading out.
    std::vector<Track> tracks_;
    const Sound* music_ = nullptr;
    int effects_percent_ = 100;
    int music_percent_ = 100;
};

}  // namespace lintel
