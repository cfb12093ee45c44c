#include "import/audio/read_sound_read_ogg.hpp"

#define OV_EXCLUDE_STATIC_CALLBACKS
#include <vorbis/vorbisfile.h>

#include <array>
#include <climits>

#include "core/memory_file.hpp"
#include "core/text.hpp"
#include "import/audio/read_sound.hpp"
#include "import/audio/read_sound_read_sound.hpp"

namespace lintel {
namespace {

[[noreturn]] void reject_ogg(const Place& place, std::string_view fault) {
    reject(place, "the Ogg file is {}; export it again as Ogg Vorbis", fault);
}

/// Takes a file apart into pages, whose checksums it tests.
class OggPages {
public:
    explicit OggPages(std::string_view bytes) : rest_(bytes) { ogg_sync_init(&sync_); }
    OggPages(const OggPages&) = delete;
    OggPages& operator=(const OggPages&) = delete;
    ~OggPages() { ogg_sync_clear(&sync_); }

    /// Positive for a page, 0 at the end of the file, and negative for bytes that are no page.
    int next(ogg_page& page) {
        constexpr long piece = 1 << 16;
        for (;;) {
            const int outcome = ogg_sync_pageout(&sync_, &page);
            if (outcome != 0 || rest_.empty()) return outcome;
            char* room = ogg_sync_buffer(&sync_, piece);
            if (room == nullptr) return -1;
            const std::size_t count = rest_.copy(room, piece);
            rest_.remove_prefix(count);
            ogg_sync_wrote(&sync_, static_cast<long>(count));
        }
    }

private:
    std::string_view rest_;
    ogg_sync_state sync_{};
};

/// The decoder skips what it cannot read, which would move the loop points. This finds such damage
/// for a small part of the cost of decoding. Returns the pages, less any tag that follows them.
std::string_view sound_pages(Sources& sources, std::string_view bytes, const Place& place) {
    OggPages pages(bytes);
    ogg_page page{};
    std::size_t length = 0;
    for (long number = 0;; ++number) {
        const int outcome = pages.next(page);
        // Some encoders never mark the last page.
        if (length == bytes.size()) {
            sources.warn(place,
                         "the Ogg file has no end mark, and may be cut short; export it again");
            return bytes;
        }
        if (outcome == 0) reject_ogg(place, "cut short");
        if (outcome < 0) reject_ogg(place, "damaged");
        if (number > 0 && ogg_page_bos(&page) != 0) reject_ogg(place, "several streams in one");
        if (ogg_page_pageno(&page) != number) reject_ogg(place, "damaged");
        length += page.header_len + page.body_len;
        if (ogg_page_eos(&page) != 0) break;
    }
    if (pages.next(page) > 0 && ogg_page_bos(&page) != 0)
        reject_ogg(place, "several streams in one");
    return bytes.substr(0, length);
}

struct LoopComments {
    std::optional<int> start;
    std::optional<int> length;
    std::optional<int> end;

    std::optional<int>* named(std::string_view key) {
        if (key == "loopstart" || key == "loop_start") return &start;
        if (key == "looplength" || key == "loop_length") return &length;
        if (key == "loopend" || key == "loop_end") return &end;
        return nullptr;
    }
};

void read_ogg_loop(Sources& sources, const vorbis_comment& comments, Sound& sound,
                   const Place& place) {
    LoopComments loop;
    for (int at = 0; at < comments.comments; ++at) {
        const std::string_view comment(comments.user_comments[at], comments.comment_lengths[at]);
        const std::size_t equals = comment.find('=');
        if (equals == std::string_view::npos) continue;
        std::optional<int>* point = loop.named(lower(trim(comment.substr(0, equals))));
        if (point == nullptr) continue;
        *point = parse_int(trim(comment.substr(equals + 1)), 0, INT_MAX);
        if (!*point) {
            sources.warn(place,
                         "the comment {} is no count of samples, so all of the sound loops; give "
                         "a whole number",
                         in_quotes(comment));
            return;
        }
    }
    const std::int64_t start = loop.start.value_or(0);
    set_loop(sources, sound, start,
             loop.length ? start + *loop.length : loop.end.value_or(sound.frames), place);
}

}  // namespace

Sound read_ogg(Sources& sources, std::string_view bytes, const Place& place) {
    const std::string_view pages = sound_pages(sources, bytes, place);
    MemoryFile file(pages);
    OggVorbis_File vorbis{};
    if (ov_open_callbacks(&file, &vorbis, nullptr, 0,
                          {MemoryFile::read, MemoryFile::seek, nullptr, MemoryFile::tell}) != 0)
        reject_ogg(place, "damaged, or not Vorbis");
    const std::unique_ptr<OggVorbis_File, int (*)(OggVorbis_File*)> closer(&vorbis, ov_clear);
    if (ov_streams(&vorbis) != 1) reject_ogg(place, "several streams in one");

    const vorbis_info& info = *ov_info(&vorbis, 0);
    Sound sound = shaped_sound(info.rate, info.channels, ov_pcm_total(&vorbis, 0), place);
    // Faults in the codebooks show only once decoding starts.
    std::array<char, 64> first_samples;
    if (ov_read(&vorbis, first_samples.data(), first_samples.size(), 0, 2, 1, nullptr) <= 0)
        reject_ogg(place, "damaged");
    read_ogg_loop(sources, *ov_comment(&vorbis, 0), sound, place);
    sources.spend(std::ssize(pages) / limits::sound_bytes_per_step, place);
    sound.ogg = pages;
    return sound;
}

}  // namespace lintel
