// MP3 goes to libmpg123 directly. Through libsndfile, the length of a file with no header is a
// guess.
#include <mpg123.h>
#include "import/audio/sound_formats.hpp"

namespace lintel {
namespace {

class Mp3Decoder final : public SoundDecoder {
public:
    explicit Mp3Decoder(StoredBytes bytes) : file_(std::move(bytes)) {
        if (!handle_) throw std::bad_alloc();
        // A seek must decode enough earlier frames to refill the bit reservoir, or a loop clicks.
        constexpr long frames_before_a_seek = 32;
        mpg123_param(handle(), MPG123_ADD_FLAGS, MPG123_QUIET | MPG123_GAPLESS, 0);
        mpg123_param(handle(), MPG123_PREFRAMES, frames_before_a_seek, 0);
        mpg123_replace_reader_handle(
            handle(),
            [](void* from, void* into, std::size_t count) {
                return static_cast<ssize_t>(ByteReader::read(into, 1, count, from));
            },
            [](void* from, off_t offset, int whence) -> off_t {
                return ByteReader::seek(from, offset, whence) == 0 ? ByteReader::tell(from) : -1;
            },
            nullptr);
        int encoding = 0;
        if (mpg123_open_handle(handle(), &file_) != MPG123_OK ||
            mpg123_getformat(handle(), &rate, &channels, &encoding) != MPG123_OK)
            return;
        // A later part in another format is then converted to this one.
        mpg123_format_none(handle());
        mpg123_format(handle(), rate, channels, MPG123_ENC_SIGNED_16);
    }

    mpg123_handle* handle() const { return handle_.get(); }

    bool seek(int frame) override { return mpg123_seek(handle(), frame, SEEK_SET) == frame; }

    std::size_t read(std::span<std::int16_t> samples) override {
        std::size_t bytes = 0;
        mpg123_read(handle(), reinterpret_cast<unsigned char*>(samples.data()),
                    samples.size_bytes(), &bytes);
        return bytes / 2;
    }

    long rate = 0;  ///< 0 if the file would not open.
    int channels = 0;

private:
    ByteReader file_;
    std::unique_ptr<mpg123_handle, void (*)(mpg123_handle*)> handle_{mpg123_new(nullptr, nullptr),
                                                                     mpg123_delete};
};

/// An encoder adds silence at both ends. If the file does not say how much, the loop leaves out
/// whatever is silent there.
void loop_within_padding(SoundDecoder& decoder, Sound& sound) {
    constexpr int most_padding = 3 * 1152;
    if (sound.frames <= 2 * most_padding) return;
    const auto is_audible = [](int sample) { return std::abs(sample) > 256; };
    std::vector<std::int16_t> samples(most_padding * sound.channels);
    const auto silence = [&](int from, auto begin, auto end) {
        if (!decoder.seek(from) || decoder.read(samples) != samples.size()) return 0;
        const auto audible = std::find_if(begin, end, is_audible);
        return audible == end ? 0 : static_cast<int>(audible - begin) / sound.channels;
    };
    sound.loop_start = silence(0, samples.begin(), samples.end());
    sound.loop_end -= silence(sound.frames - most_padding, samples.rbegin(), samples.rend());
}

}  // namespace

std::optional<Sound> read_mp3(Sources& sources, const SoundFile& file) {
    const SourceLocation& place = file.place;
    const std::string_view bytes = file.start;
    const bool starts_with_frame =
        bytes.size() > 1 && bytes[0] == '\xff' && (bytes[1] & 0xe0) == 0xe0;
    if (!starts_with_frame && !bytes.starts_with("ID3")) return std::nullopt;
    const auto open = opener_of<Mp3Decoder>(without_id3_tag(file));
    const auto decoder = open();
    long delay = -1;
    mpg123_getstate(decoder->handle(), MPG123_ENC_DELAY, &delay, nullptr);
    const bool has_header = delay >= 0;
    const std::int64_t stated_frames = has_header ? mpg123_length(decoder->handle()) : 0;
    if (decoder->rate == 0 || mpg123_scan(decoder->handle()) != MPG123_OK ||
        mpg123_length(decoder->handle()) < stated_frames)
        reject(place, "the MP3 file is cut short or damaged; export it again");
    Sound sound =
        empty_sound(decoder->rate, decoder->channels, mpg123_length(decoder->handle()), place);
    if (!has_header) loop_within_padding(*decoder, sound);
    sound.open_decoder = open;
    return decoded_if_short(sources, std::move(sound), place);
}

}  // namespace lintel
