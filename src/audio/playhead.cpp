#include "audio/playhead_playhead.hpp"

namespace lintel {

Playhead::Playhead(const Sound& sound, Repeat repeat) {
    if (sound.frames <= 0) return;
    sound_ = &sound;
    loops_ = repeat == Repeat::loop;
    if (!sound.ogg.empty()) stream_ = std::make_unique<OggStream>(sound);
    before_ = read_frame();
    after_ = read_frame();
}

StereoFrame Playhead::next() {
    const auto between = [this](int from, int to) {
        return from + static_cast<int>(std::int64_t{to - from} * phase_ / output_rate);
    };
    const StereoFrame output{between(before_.left, after_.left),
                             between(before_.right, after_.right)};
    for (phase_ += sound_->rate; phase_ >= output_rate; phase_ -= output_rate) {
        before_ = after_;
        after_ = read_frame();
    }
    // Reading runs two frames ahead of the output.
    if (position_ - 2 >= sound_->frames) *this = {};
    return output;
}

StereoFrame Playhead::read_frame() {
    if (loops_ && position_ == sound_->loop_end) position_ = sound_->loop_start;
    const int index = position_++;
    if (index >= sound_->frames) return {};
    const std::int16_t* frame =
        stream_ ? stream_->frame(index) : &sound_->samples[index * sound_->channels];
    return {frame[0], frame[sound_->channels - 1]};
}

}  // namespace lintel
