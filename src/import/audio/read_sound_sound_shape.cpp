#include "import/audio/read_sound.hpp"

#include "import/audio/read_sound_read_sound.hpp"

namespace lintel {

Sound shaped_sound(std::int64_t rate, int channels, std::int64_t frames, const Place& place) {
    if (channels != 1 && channels != 2)
        reject(place, "the sound has {} channels; export it as mono or stereo", channels);
    if (rate < limits::lowest_sound_rate || rate > limits::highest_sound_rate) {
        reject(place, "the sample rate is {} Hz, and the limit is {} to {}; resample the sound",
               rate, limits::lowest_sound_rate, limits::highest_sound_rate);
    }
    if (frames <= 0) reject(place, "the sound has no samples; export it again");
    if (frames > rate * limits::sound_seconds) {
        reject(place, "the sound passes the limit of {} seconds; shorten it",
               limits::sound_seconds);
    }
    return {.rate = static_cast<int>(rate),
            .channels = channels,
            .frames = static_cast<int>(frames),
            .loop_end = static_cast<int>(frames)};
}

void set_loop(Sources& sources, Sound& sound, std::int64_t start, std::int64_t end,
              const Place& place) {
    if (start < 0 || start >= end || end > sound.frames) {
        sources.warn(place,
                     "the loop from sample {} to {} is no stretch of the sound's {}, so all of it "
                     "loops; correct the loop points",
                     start, end, sound.frames);
        return;
    }
    sound.loop_start = static_cast<int>(start);
    sound.loop_end = static_cast<int>(end);
}

}  // namespace lintel
