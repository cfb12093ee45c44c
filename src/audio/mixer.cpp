#include "audio/mixer.hpp"

#define OV_EXCLUDE_STATIC_CALLBACKS
#include <vorbis/vorbisfile.h>
#include <algorithm>
#include "platform/stored_bytes.hpp"

namespace lintel {
namespace {

constexpr int frames_per_tick = Mixer::rate / 60;
/// An hour, whose frames still fit an int.
constexpr int longest_fade_ticks = 60 * 3600;

template <std::int64_t Full>
void add_scaled(StereoFrame& sum, StereoFrame frame, std::int64_t left, std::int64_t right) {
    sum.left += static_cast<int>(frame.left * left / Full);
    sum.right += static_cast<int>(frame.right * right / Full);
}

class VorbisDecoder final : public SoundDecoder {
public:
    explicit VorbisDecoder(const StoredBytes& bytes)
        : file_(bytes),
          is_open_(ov_open_callbacks(
                       &file_, &vorbis_, nullptr, 0,
                       {ByteReader::read, ByteReader::seek, nullptr, ByteReader::tell}) == 0) {}
    ~VorbisDecoder() override { ov_clear(&vorbis_); }

    bool seek(int frame) override { return is_open_ && ov_pcm_seek(&vorbis_, frame) == 0; }

    std::size_t read(std::span<std::int16_t> samples) override {
        constexpr int big_endian = 0;
        char* bytes = reinterpret_cast<char*>(samples.data());
        const auto size = static_cast<int>(samples.size_bytes());
        int done = 0;
        while (is_open_ && done < size) {
            const long count =
                ov_read(&vorbis_, bytes + done, size - done, big_endian, 2, 1, nullptr);
            if (count <= 0) break;
            done += static_cast<int>(count);
        }
        return done / 2;
    }

private:
    ByteReader file_;
    OggVorbis_File vorbis_{};
    bool is_open_;
};

class PcmDecoder final : public SoundDecoder {
public:
    explicit PcmDecoder(const Sound& sound) : file_(sound.pcm), channels_(sound.channels) {}

    bool seek(int frame) override {
        return ByteReader::seek(&file_, std::int64_t{frame} * channels_ * 2, SEEK_SET) == 0;
    }
    std::size_t read(std::span<std::int16_t> samples) override {
        return ByteReader::read(samples.data(), 2, samples.size(), &file_);
    }

private:
    ByteReader file_;
    int channels_;
};

std::unique_ptr<SoundDecoder> decoder_of(const Sound& sound) {
    if (sound.open_decoder) return sound.open_decoder();
    if (!sound.pcm.empty()) return std::make_unique<PcmDecoder>(sound);
    return std::make_unique<VorbisDecoder>(sound.ogg);
}

}  // namespace

SoundStream::SoundStream(const Sound& sound)
    : decoder_(decoder_of(sound)), channels_(sound.channels) {}

void SoundStream::decode_block(int start) {
    const bool follows_on = start == block_end_;
    block_start_ = start;
    block_end_ = start + block_frames;
    block_.fill(0);
    if (follows_on || decoder_->seek(start))
        decoder_->read(std::span(block_).first(block_frames * channels_));
}

Playhead::Playhead(const Sound& sound, bool loops, int pitch)
    : loops_(loops),
      pitch_(std::clamp(pitch, lowest_pitch, highest_pitch)),
      end_(sound.frames - (loops ? 0 : sound.overlap)) {
    if (sound.frames <= 0) return;
    sound_ = &sound;
    if (sound.samples.empty()) stream_ = std::make_unique<SoundStream>(sound);
    before_ = read_frame();
    after_ = read_frame();
}

StereoFrame Playhead::next() {
    const auto between = [this](int from, int to) {
        return from + static_cast<int>(std::int64_t{to - from} * phase_ / whole_phase);
    };
    const StereoFrame output{between(before_.left, after_.left),
                             between(before_.right, after_.right)};
    for (phase_ += sound_->rate * pitch_; phase_ >= whole_phase; phase_ -= whole_phase) {
        before_ = after_;
        after_ = read_frame();
    }
    // Reading runs two frames ahead of the output.
    if (position_ - 2 >= end_) *this = {};
    return output;
}

StereoFrame Playhead::read_frame() {
    if (loops_ && position_ == sound_->loop_end) position_ = sound_->loop_start;
    const int index = position_++;
    if (index >= end_) return {};
    const std::int16_t* frame =
        stream_ ? stream_->frame(index) : &sound_->samples[index * sound_->channels];
    return {frame[0], frame[sound_->channels - 1]};
}

void Mixer::play(const Sound& sound, int volume_percent, int pitch, int pan) {
    const int percent = std::clamp(volume_percent, 0, 100);
    if (percent == 0) return;
    const StereoFrame sides{percent * std::clamp(100 - pan, 0, 100) / 100,
                            percent * std::clamp(100 + pan, 0, 100) / 100};
    for (Voice& voice : voices_) {
        if (voice.playhead.sound() == &sound && voice.playhead.pitch() == pitch &&
            voice.id > last_mixed_id_) {
            voice.percent = {std::max(voice.percent.left, sides.left),
                             std::max(voice.percent.right, sides.right)};
            return;
        }
    }
    // A free voice, or else the oldest.
    Voice& taken = *std::ranges::min_element(voices_, {}, [](const Voice& voice) {
        return voice.playhead.sound() == nullptr ? 0 : voice.id;
    });
    taken = {Playhead(sound, false, pitch), sides, ++last_id_};
}

void Mixer::set_music(const Sound* music, int fade_ticks) {
    if (music == music_) return;
    music_ = music;
    const auto is_chosen = [&](const Track& track) { return track.playhead.sound() == music; };
    if (music != nullptr && std::ranges::none_of(tracks_, is_chosen))
        tracks_.push_back({Playhead(*music, true), {}});

    const int frames = std::clamp(fade_ticks, 0, longest_fade_ticks) * frames_per_tick;
    for (Track& track : tracks_) track.fade.head_for(is_chosen(track) ? Fade::full : 0, frames);
    drop_dead_tracks();
}

void Mixer::set_volumes(int effects_percent, int music_percent) {
    effects_percent_ = std::clamp(effects_percent, 0, 100);
    music_percent_ = std::clamp(music_percent, 0, 100);
}

void Mixer::mix(std::span<std::int16_t> interleaved_stereo) {
    constexpr std::size_t block_frames = 256;
    std::span<std::int16_t> rest = interleaved_stereo;
    while (rest.size() >= 2) {
        std::array<StereoFrame, block_frames> block{};
        const std::span sums(block.data(), std::min(block_frames, rest.size() / 2));
        mix_block(sums);
        for (const auto [left, right] : sums) {
            rest[0] = static_cast<std::int16_t>(std::clamp(left, INT16_MIN, INT16_MAX));
            rest[1] = static_cast<std::int16_t>(std::clamp(right, INT16_MIN, INT16_MAX));
            rest = rest.subspan(2);
        }
    }
    if (!rest.empty()) rest[0] = 0;
}

void Mixer::mix_block(std::span<StereoFrame> sums) {
    for (Voice& voice : voices_) {
        for (StereoFrame& sum : sums) {
            if (voice.playhead.sound() == nullptr) break;
            add_scaled<100 * 100>(sum, voice.playhead.next(), voice.percent.left * effects_percent_,
                                  voice.percent.right * effects_percent_);
        }
    }
    last_mixed_id_ = last_id_;
    for (Track& track : tracks_) {
        for (StereoFrame& sum : sums) {
            if (track.playhead.sound() == nullptr) break;
            const std::int64_t gain = std::int64_t{track.fade.next()} * music_percent_;
            add_scaled<std::int64_t{Fade::full} * 100>(sum, track.playhead.next(), gain, gain);
        }
    }
    drop_dead_tracks();
}

void Mixer::drop_dead_tracks() {
    std::erase_if(tracks_, [](const Track& track) {
        return track.fade.has_faded_out() || track.playhead.sound() == nullptr;
    });
}

}  // namespace lintel
