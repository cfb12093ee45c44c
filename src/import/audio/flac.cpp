#include "import/audio/sound_formats.hpp"

namespace lintel {
namespace {

/// Removes up to `count` bytes from the front, and returns them.
std::string_view take_front(std::string_view& bytes, std::size_t count) {
    const std::string_view front = bytes.substr(0, count);
    bytes.remove_prefix(front.size());
    return front;
}

std::uint32_t take_word(std::string_view& bytes) {
    std::uint32_t word = 0;
    take_front(bytes, sizeof word).copy(reinterpret_cast<char*>(&word), sizeof word);
    return word;
}

/// Empty if there is none. libsndfile gives only the comments that it knows, and loop points are
/// not among those.
std::string comment_block_of(const StoredBytes& flac) {
    constexpr unsigned comment_block = 4;
    constexpr unsigned last_block = 128;
    ByteReader reader(flac.part(4));
    for (std::uint32_t header = 0;
         (header & last_block) == 0 && ByteReader::read(&header, sizeof header, 1, &reader) == 1;) {
        const unsigned size =
            channel(header, 1) << 16U | channel(header, 2) << 8U | channel(header, 3);
        if ((header & (last_block - 1)) == comment_block)
            return flac.part(4 + ByteReader::tell(&reader)).read(size);
        ByteReader::seek(&reader, size, SEEK_CUR);
    }
    return "";
}

std::vector<std::string_view> comments_in(std::string_view block) {
    std::vector<std::string_view> comments;
    take_front(block, take_word(block));  // The encoder's name.
    for (std::uint32_t left = take_word(block); left > 0 && !block.empty(); --left)
        comments.push_back(take_front(block, take_word(block)));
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
    set_commented_loop(sources, comments_in(comment_block_of(bytes)), sound, place);
    sound.open_decoder = open;
    return decoded_if_short(sources, std::move(sound), place);
}

}  // namespace lintel
