#include "import/audio/sound_formats.hpp"

namespace lintel {
namespace {

class FlacDecoder final : public SoundDecoder {
public:
    explicit FlacDecoder(std::shared_ptr<const std::string> bytes)
        : bytes_(std::move(bytes)), file_(*bytes_), flac_(open_sndfile(file_, info_), sf_close) {}

    bool is_open() const { return flac_ != nullptr; }
    const SF_INFO& info() const { return info_; }

    bool seek(int frame) override { return sf_seek(flac_.get(), frame, SEEK_SET) == frame; }

    std::size_t read(std::span<std::int16_t> samples) override {
        return std::max<sf_count_t>(sf_read_short(flac_.get(), samples.data(), std::ssize(samples)),
                                    0);
    }

private:
    std::shared_ptr<const std::string> bytes_;
    MemoryFile file_;
    SF_INFO info_{};
    std::unique_ptr<SNDFILE, int (*)(SNDFILE*)> flac_;
};

/// Removes up to `count` bytes from the front, and returns them.
std::string_view take_front(std::string_view& bytes, std::size_t count) {
    const std::string_view front = bytes.substr(0, count);
    bytes.remove_prefix(front.size());
    return front;
}

/// libsndfile gives only the comments that it knows, and loop points are not among those.
std::vector<std::string_view> comments_in_flac(std::string_view bytes) {
    constexpr unsigned comment_block = 4;
    constexpr unsigned last_block = 128;
    const auto take_word = [](std::string_view& from) {
        std::uint32_t word = 0;
        take_front(from, sizeof word).copy(reinterpret_cast<char*>(&word), sizeof word);
        return word;
    };
    std::vector<std::string_view> comments;
    take_word(bytes);
    for (std::uint32_t header = 0; !bytes.empty() && (header & last_block) == 0;) {
        header = take_word(bytes);
        std::string_view block = take_front(
            bytes, channel(header, 1) << 16U | channel(header, 2) << 8U | channel(header, 3));
        if ((header & (last_block - 1)) != comment_block) continue;
        take_front(block, take_word(block));  // The encoder's name.
        for (std::uint32_t left = take_word(block); left > 0 && !block.empty(); --left)
            comments.push_back(take_front(block, take_word(block)));
    }
    return comments;
}

}  // namespace

std::optional<Sound> read_flac(Sources& sources, std::string_view bytes,
                               const SourceLocation& place) {
    bytes = without_id3_tag(bytes);
    if (!bytes.starts_with("fLaC")) return std::nullopt;
    sources.spend(std::ssize(bytes) / limits::sound_bytes_per_step, place);
    const auto open = opener_of<FlacDecoder>(bytes);
    const auto decoder = open();
    const SF_INFO& info = decoder->info();
    if (!decoder->is_open() || info.frames == SF_COUNT_MAX)
        reject(place, "the FLAC file is damaged, or does not state its length; export it again");
    Sound sound = empty_sound(info.samplerate, info.channels, info.frames, place);
    std::vector<std::int16_t> last_frame(sound.channels);
    if (!decoder->seek(sound.frames - 1) || decoder->read(last_frame) != last_frame.size())
        reject(place, "the FLAC file is cut short or damaged; export it again");
    set_commented_loop(sources, comments_in_flac(bytes), sound, place);
    sound.open_decoder = open;
    return decoded_if_short(sources, std::move(sound), place);
}

}  // namespace lintel
