#define OV_EXCLUDE_STATIC_CALLBACKS
#include <vorbis/vorbisfile.h>
#include "import/audio/sound_formats.hpp"

namespace lintel {
namespace {

[[noreturn]] void reject_ogg(const SourceLocation& place, std::string_view problem) {
    reject(place, "the Ogg file is {}; export it again as Ogg Vorbis", problem);
}

/// As `ogg_sync_pageout`, but it reads on until it has a page or the file ends.
int next_page(ByteReader& reader, ogg_sync_state& sync, ogg_page& page) {
    constexpr long piece = 1 << 16;
    while (true) {
        if (const int outcome = ogg_sync_pageout(&sync, &page); outcome != 0) return outcome;
        char* buffer = ogg_sync_buffer(&sync, piece);
        if (buffer == nullptr) throw std::bad_alloc();
        const std::size_t count = ByteReader::read(buffer, 1, piece, &reader);
        if (count == 0) return 0;
        ogg_sync_wrote(&sync, static_cast<long>(count));
    }
}

/// The pages of an Ogg file, less any tag that follows them. The decoder would skip a bad page, and
/// so move the loop points; libogg finds one for a small part of the cost of decoding.
StoredBytes intact_pages(Sources& sources, const StoredBytes& bytes, const SourceLocation& place) {
    ogg_sync_state sync{};
    const std::unique_ptr<ogg_sync_state, decltype(&ogg_sync_clear)> owner(&sync, ogg_sync_clear);
    ByteReader reader(bytes);
    ogg_page page{};
    std::uint64_t length = 0;
    for (long number = 0; length < bytes.size(); ++number) {
        const int outcome = next_page(reader, sync, page);
        if (outcome <= 0) reject_ogg(place, outcome == 0 ? "cut short" : "damaged");
        if (number > 0 && ogg_page_bos(&page) != 0) reject_ogg(place, "several streams in one");
        if (ogg_page_pageno(&page) != number) reject_ogg(place, "damaged");
        length += page.header_len + page.body_len;
        if (ogg_page_eos(&page) == 0) continue;
        if (next_page(reader, sync, page) > 0 && ogg_page_bos(&page) != 0)
            reject_ogg(place, "several streams in one");
        return bytes.part(0, length);
    }
    // Some encoders never mark the last page.
    sources.warn(place, "the Ogg file has no end mark, and may be cut short; export it again");
    return bytes;
}

}  // namespace

std::optional<Sound> read_ogg(Sources& sources, const SoundFile& file) {
    const SourceLocation& place = file.place;
    ByteReader reader(file.bytes);
    OggVorbis_File vorbis{};
    const std::unique_ptr<OggVorbis_File, decltype(&ov_clear)> owner(&vorbis, ov_clear);
    const int status =
        ov_test_callbacks(&reader, &vorbis, nullptr, 0,
                          {ByteReader::read, ByteReader::seek, nullptr, ByteReader::tell});
    // libsndfile must not see any other Ogg, since it leaks memory on a damaged one.
    if (status == OV_ENOTVORBIS && !file.start.starts_with("OggS")) return std::nullopt;
    if (status == OV_ENOTVORBIS)
        reject_ogg(place, "cut short, damaged, or in another encoding such as Opus");
    StoredBytes pages = intact_pages(sources, file.bytes, place);
    if (status != 0 || ov_test_open(&vorbis) != 0) reject_ogg(place, "damaged");
    if (ov_streams(&vorbis) != 1) reject_ogg(place, "several streams in one");

    const vorbis_info& info = *ov_info(&vorbis, 0);
    Sound sound = empty_sound(info.rate, info.channels, ov_pcm_total(&vorbis, 0), place);
    // Faults in the codebooks show only once decoding starts.
    std::array<char, 64> first_samples;
    if (ov_read(&vorbis, first_samples.data(), first_samples.size(), 0, 2, 1, nullptr) <= 0)
        reject_ogg(place, "damaged");
    const vorbis_comment& tags = *ov_comment(&vorbis, 0);
    std::vector<std::string_view> comments(tags.comments);
    for (int at = 0; at < tags.comments; ++at)
        comments[at] = std::string_view(tags.user_comments[at], tags.comment_lengths[at]);
    set_commented_loop(sources, comments, sound, place);
    sound.ogg = std::move(pages);
    return sound;
}

}  // namespace lintel
