#include "import/audio/read_sound.hpp"

#include <array>
#define OV_EXCLUDE_STATIC_CALLBACKS
#include <sndfile.h>
#include <vorbis/vorbisfile.h>
#include <climits>
#include <cmath>
#include "core/memory_file.hpp"
#include "core/text.hpp"
#include "import/io/codecs.hpp"

namespace lintel {
namespace {

struct SoundSignature {
    std::size_t at;
    std::string_view bytes;
    std::string_view format;
};

bool has_at(std::string_view bytes, std::size_t at, std::string_view wanted) {
    return at <= bytes.size() && bytes.substr(at).starts_with(wanted);
}

/// The name of a format that is known but not played; empty for any other.
std::string_view foreign_format(std::string_view bytes) {
    // In an Ogg file the first packet, which names the codec, starts at byte 28.
    constexpr auto signatures = std::to_array<SoundSignature>({
        {28, "OpusHead", "Opus"},
        {28, "\177FLAC", "FLAC"},
        {28, "Speex   ", "Speex"},
        {28, "\200theora", "Theora video"},
        {0, "fLaC", "FLAC"},
        {0, "ID3", "MP3"},
        {0, "MThd", "MIDI"},
        {8, "RMID", "MIDI"},
        {8, "AIF", "AIFF"},
        {4, "ftyp", "MP4 or AAC"},
        {0, "\x1a\x45\xdf\xa3", "WebM or Matroska"},
        {0, "RF64", "64-bit WAV"},
        {0, "RIFX", "big-endian WAV"},
        {0, "Extended Module:", "tracker (XM)"},
        {0, "IMPM", "tracker (IT)"},
        {44, "SCRM", "tracker (S3M)"},
        {1080, "M.K.", "tracker (MOD)"},
        {0, "\xff\xf1", "AAC"},
        {0, "\xff\xfb", "MP3"},
        {0, "\xff\xfa", "MP3"},
        {0, "\xff\xf3", "MP3"},
        {0, "\xff\xf2", "MP3"},
        {0, "\xff\xe3", "MP3"},
    });
    for (const SoundSignature& signature : signatures) {
        if (has_at(bytes, signature.at, signature.bytes)) return signature.format;
    }
    return {};
}

[[noreturn]] void reject_ogg(const SourceLocation& place, std::string_view fault) {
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
std::string_view sound_pages(Sources& sources, std::string_view bytes,
                             const SourceLocation& place) {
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
                   const SourceLocation& place) {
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

[[noreturn]] void reject_wav(const SourceLocation& place, std::string_view fault) {
    reject(place, "the WAV file is {}; export it again", fault);
}

/// The body of the first chunk with this name, or as much of it as the file has.
struct WavChunk {
    std::string_view body;
    std::uint32_t stated_size = 0;
};

std::optional<WavChunk> find_wav_chunk(std::string_view bytes, std::string_view name) {
    for (std::uint64_t at = 12; at + 8 <= bytes.size();) {
        const std::uint32_t size = little_endian(bytes.substr(at + 4, 4));
        if (bytes.substr(at, 4) == name) return WavChunk{bytes.substr(at + 8, size), size};
        at += std::uint64_t{8} + size + size % 2;
    }
    return std::nullopt;
}

/// libsndfile would play half a file without a word, and hand MP3 to a decoder that prints.
void check_wav_chunks(std::string_view bytes, const SourceLocation& place) {
    // Programs that write to a pipe cannot know the size, and state about the largest there is.
    constexpr std::uint32_t unknown_size = 0x7fff0000;
    constexpr std::uint32_t mp3 = 0x55;
    // PCM, Microsoft ADPCM, float, A-law, mu-law, IMA ADPCM and extensible.
    constexpr auto encodings = std::to_array<std::uint32_t>({1, 2, 3, 6, 7, 0x11, 0xfffe});

    const auto format = find_wav_chunk(bytes, "fmt ");
    const auto data = find_wav_chunk(bytes, "data");
    if (!format || !data) reject_wav(place, "cut short or damaged");
    if (data->body.size() < data->stated_size && data->stated_size < unknown_size)
        reject_wav(place, "cut short");
    const std::uint32_t encoding = little_endian(format->body.substr(0, 2));
    if (std::find(encodings.begin(), encodings.end(), encoding) == encodings.end()) {
        reject(place, "the WAV file holds {}, which cannot be played; export it as 16-bit PCM",
               encoding == mp3 ? "MP3" : fmt::format("encoding {:#x}", encoding));
    }
}

SNDFILE* open_wav(MemoryFile& file, SF_INFO& info) {
    SF_VIRTUAL_IO callbacks{
        .get_filelen = [](void* from) -> sf_count_t { return MemoryFile::size(from); },
        .seek = [](sf_count_t offset, int whence, void* from) -> sf_count_t {
            return MemoryFile::seek(from, offset, whence) == 0 ? MemoryFile::tell(from) : -1;
        },
        .read =
            [](void* into, sf_count_t count, void* from) {
                return static_cast<sf_count_t>(MemoryFile::read(into, 1, count, from));
            },
        .tell = [](void* from) -> sf_count_t { return MemoryFile::tell(from); }};
    return sf_open_virtual(&callbacks, SFM_READ, &info, &file);
}

/// libsndfile's own conversion either does not scale, or scales the loudest sample to full.
sf_count_t read_float_samples(SNDFILE* wav, std::vector<std::int16_t>& samples) {
    std::array<float, 2048> block;
    sf_count_t done = 0;
    while (done < std::ssize(samples)) {
        const sf_count_t wanted = std::min(std::ssize(block), std::ssize(samples) - done);
        const sf_count_t count = sf_read_float(wav, block.data(), wanted);
        if (count <= 0) break;
        for (sf_count_t at = 0; at < count; ++at) {
            const float value = std::isnan(block[at]) ? 0 : block[at] * 32768;
            samples[done++] =
                static_cast<std::int16_t>(std::lround(std::clamp(value, -32768.F, 32767.F)));
        }
    }
    return done;
}

void read_wav_loop(Sources& sources, SNDFILE* wav, Sound& sound, const SourceLocation& place) {
    SF_INSTRUMENT instrument{};
    if (sf_command(wav, SFC_GET_INSTRUMENT, &instrument, sizeof instrument) != SF_TRUE) return;
    if (instrument.loop_count <= 0) return;
    // The file names the loop's last sample, and libsndfile the one after. Some editors write the
    // one after, which shows where a loop runs to the end.
    const std::int64_t end = instrument.loops[0].end;
    set_loop(sources, sound, instrument.loops[0].start,
             end == sound.frames + 1 ? sound.frames : end, place);
}

}  // namespace

Sound read_sound(Sources& sources, std::string_view bytes, const SourceLocation& place) {
    if (bytes.empty()) reject(place, "the file is empty; export the sound again");
    if (bytes.size() > limits::sound_file_bytes) {
        reject(place, "the sound passes the limit of {} bytes; shorten or compress it",
               limits::sound_file_bytes);
    }
    if (bytes.starts_with("RIFF") && has_at(bytes, 8, "WAVE"))
        return read_wav(sources, bytes, place);

    const bool is_ogg = bytes.starts_with("OggS");
    // Only where there is no Vorbis header, because one could hold a signature by chance.
    const std::string_view format =
        is_ogg && has_at(bytes, 28, "\001vorbis") ? "" : foreign_format(bytes);
    if (!format.empty())
        reject(place, "{} files cannot be played; convert this to WAV or Ogg Vorbis", format);
    if (!is_ogg) reject(place, "this is not a WAV or Ogg Vorbis file; export it as one of those");
    return read_ogg(sources, bytes, place);
}

Sound read_ogg(Sources& sources, std::string_view bytes, const SourceLocation& place) {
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

Sound read_wav(Sources& sources, std::string_view bytes, const SourceLocation& place) {
    check_wav_chunks(bytes, place);
    MemoryFile file(bytes);
    SF_INFO info{};
    const std::unique_ptr<SNDFILE, int (*)(SNDFILE*)> wav(open_wav(file, info), sf_close);
    if (!wav) reject_wav(place, "damaged, or of an unusual kind");

    Sound sound = shaped_sound(info.samplerate, info.channels, info.frames, place);
    const std::int64_t count = info.frames * info.channels;
    if (count > limits::wav_samples) {
        reject(place, "the WAV file passes the limit of {} samples; convert it to Ogg Vorbis",
               limits::wav_samples);
    }
    sources.spend(count * 2 / limits::sound_bytes_per_step, place);
    sound.samples.resize(count);
    const int encoding = info.format & SF_FORMAT_SUBMASK;
    const sf_count_t decoded = encoding == SF_FORMAT_FLOAT || encoding == SF_FORMAT_DOUBLE
                                   ? read_float_samples(wav.get(), sound.samples)
                                   : sf_read_short(wav.get(), sound.samples.data(), count);
    if (decoded != count) reject_wav(place, "cut short or damaged");
    read_wav_loop(sources, wav.get(), sound, place);
    return sound;
}

Sound shaped_sound(std::int64_t rate, int channels, std::int64_t frames,
                   const SourceLocation& place) {
    if (channels != 1 && channels != 2)
        reject(place, "the sound has {} channels; export it as mono or stereo", channels);
    if (rate < limits::lowest_sound_rate || rate > limits::highest_sound_rate) {
        reject(place, "the sample rate is {} Hz, and the limit is {} to {}; resample the sound",
               rate, limits::lowest_sound_rate, limits::highest_sound_rate);
    }
    if (frames <= 0) reject(place, "the sound has no samples; export it again");
    if (frames > rate * limits::sound_seconds) {
        reject(place, "the sound passes the limit of {} seconds; shorten it",
               limits::sound_seconds);
    }
    return {.rate = static_cast<int>(rate),
            .channels = channels,
            .frames = static_cast<int>(frames),
            .loop_end = static_cast<int>(frames)};
}

void set_loop(Sources& sources, Sound& sound, std::int64_t start, std::int64_t end,
              const SourceLocation& place) {
    if (start < 0 || start >= end || end > sound.frames) {
        sources.warn(place,
                     "the loop from sample {} to {} is no stretch of the sound's {}, so all of it "
                     "loops; correct the loop points",
                     start, end, sound.frames);
        return;
    }
    sound.loop_start = static_cast<int>(start);
    sound.loop_end = static_cast<int>(end);
}

}  // namespace lintel
