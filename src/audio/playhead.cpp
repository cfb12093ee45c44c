#include "audio/playhead.hpp"

#define OV_EXCLUDE_STATIC_CALLBACKS
#include <vorbis/vorbisfile.h>

namespace lintel {

OggStream::OggStream(const Sound& sound)
    : file_(sound.ogg), vorbis_(std::make_unique<OggVorbis_File>()), channels_(sound.channels) {
    if (ov_open_callbacks(&file_, vorbis_.get(), nullptr, 0,
                          {MemoryFile::read, MemoryFile::seek, nullptr, MemoryFile::tell}) != 0)
        vorbis_.reset();
}

OggStream::~OggStream() {
    if (vorbis_) ov_clear(vorbis_.get());
}

void OggStream::decode_block(int start) {
    constexpr int big_endian = 0;
    const bool follows_on = start == block_end_;
    block_start_ = start;
    block_end_ = start + block_frames;
    block_.fill(0);
    if (!vorbis_ || (!follows_on && ov_pcm_seek(vorbis_.get(), start) != 0)) return;

    char* bytes = reinterpret_cast<char*>(block_.data());
    const int size = block_frames * channels_ * 2;
    for (int done = 0; done < size;) {
        const long count =
            ov_read(vorbis_.get(), bytes + done, size - done, big_endian, 2, 1, nullptr);
        if (count <= 0) break;
        done += static_cast<int>(count);
    }
}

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
