#include "import/audio/sound_formats.hpp"

namespace lintel {
namespace {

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

std::optional<Sound> read_flac(Sources& sources, const SoundFile& file) {
    const SourceLocation& place = file.place;
    const StoredBytes bytes = without_id3_tag(file);
    if (bytes.read(4) != "fLaC") return std::nullopt;
    const auto open = opener_of<SndfileDecoder>(bytes);
    const auto decoder = open();
    const SF_INFO& info = decoder->info();
    if (decoder->handle() == nullptr || info.frames == SF_COUNT_MAX)
        reject(place, "the FLAC file is damaged, or does not state its length; export it again");
    Sound sound = empty_sound(info.samplerate, info.channels, info.frames, place);
    std::vector<std::int16_t> last_frame(sound.channels);
    if (!decoder->seek(sound.frames - 1) || decoder->read(last_frame) != last_frame.size())
        reject(place, "the FLAC file is cut short or damaged; export it again");
    set_commented_loop(sources, comments_in_flac(bytes.read()), sound, place);
    sound.open_decoder = open;
    return decoded_if_short(sources, std::move(sound), place);
}

}  // namespace lintel
