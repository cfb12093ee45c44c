// libsndfile can write Ogg too, but with a random serial number, and a pack must repeat.
#include <vorbis/vorbisenc.h>
#include "import/audio/sound_library.hpp"

namespace lintel {
namespace {

class VorbisEncoder {
public:
    explicit VorbisEncoder(const Sound& sound) {
        constexpr float quality = 0.5F;  // About 160 kbit/s in stereo.
        vorbis_info_init(&info_);
        is_ready_ = vorbis_encode_init_vbr(&info_, sound.channels, sound.rate, quality) == 0;
        if (!is_ready_) return;
        vorbis_analysis_init(&state_, &info_);
        vorbis_block_init(&state_, &block_);
        ogg_stream_init(&stream_, 1);
        vorbis_comment no_comments{};
        std::array<ogg_packet, 3> headers{};
        auto& [identity, comments, codebooks] = headers;
        vorbis_analysis_headerout(&state_, &no_comments, &identity, &comments, &codebooks);
        for (ogg_packet& header : headers) ogg_stream_packetin(&stream_, &header);
        take_pages(ogg_stream_flush);
    }
    VorbisEncoder(const VorbisEncoder&) = delete;
    VorbisEncoder& operator=(const VorbisEncoder&) = delete;
    ~VorbisEncoder() {
        ogg_stream_clear(&stream_);
        vorbis_block_clear(&block_);
        vorbis_dsp_clear(&state_);
        vorbis_info_clear(&info_);
    }

    bool is_ready() const { return is_ready_; }

    /// No samples end the file.
    void add(std::span<const std::int16_t> samples) {
        const int frames = static_cast<int>(samples.size()) / info_.channels;
        float** const sides = vorbis_analysis_buffer(&state_, frames);
        for (int at = 0; at < std::ssize(samples); ++at)
            sides[at % info_.channels][at / info_.channels] =
                static_cast<float>(samples[at]) / 32768;
        vorbis_analysis_wrote(&state_, frames);
        while (vorbis_analysis_blockout(&state_, &block_) == 1) {
            ogg_packet packet{};
            vorbis_analysis(&block_, &packet);
            ogg_stream_packetin(&stream_, &packet);
            take_pages(ogg_stream_pageout);
        }
    }

    std::string bytes;

private:
    void take_pages(int (*next)(ogg_stream_state*, ogg_page*)) {
        for (ogg_page page{}; next(&stream_, &page) != 0;) {
            bytes.append(page.header, page.header + page.header_len);
            bytes.append(page.body, page.body + page.body_len);
        }
    }

    vorbis_info info_{};
    vorbis_dsp_state state_{};
    vorbis_block block_{};
    ogg_stream_state stream_{};
    bool is_ready_ = false;
};

}  // namespace

Result<void> prepare_for_pack(Sound& sound) {
    if (const std::uint64_t size = sound.ogg.size(); (sound.ogg = sound.ogg.read()).size() != size)
        return fail(sound.file, "the file has changed since it was read; pack the game again");
    if (!sound.open_decoder) return {};
    std::optional<VorbisEncoder> encoder;
    if (!sound.is_packed_whole && !encoder.emplace(sound).is_ready())
        return fail(sound.file, "Ogg Vorbis cannot hold a sound at {} Hz; resample it", sound.rate);
    const auto decoder = sound.open_decoder();
    constexpr int block_frames = 4096;
    std::vector<std::int16_t> samples;
    std::string pcm;
    for (int done = 0; done < sound.frames; done += block_frames) {
        samples.resize(std::min(block_frames, sound.frames - done) * sound.channels);
        if (decoder->read(samples) != samples.size())
            return fail(sound.file, "the sound is damaged after {} seconds; export it again",
                        done / sound.rate);
        if (encoder) {
            encoder->add(samples);
        } else {
            pcm.append(reinterpret_cast<const char*>(samples.data()), samples.size() * 2);
        }
    }
    if (encoder) {
        encoder->add({});
        sound.ogg = std::move(encoder->bytes);
    }
    sound.pcm = std::move(pcm);
    sound.open_decoder = nullptr;
    return {};
}

}  // namespace lintel
