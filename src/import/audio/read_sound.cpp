#include "import/audio/read_sound_read_wav.hpp"

#include <sndfile.h>

#include <array>
#include <cmath>

#include "core/memory_file.hpp"
#include "import/audio/read_sound.hpp"
#include "import/audio/read_sound_read_sound.hpp"
#include "import/io/codecs_little_endian.hpp"

namespace lintel {
namespace {

[[noreturn]] void reject_wav(const Place& place, std::string_view fault) {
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
void check_wav_chunks(std::string_view bytes, const Place& place) {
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

void read_wav_loop(Sources& sources, SNDFILE* wav, Sound& sound, const Place& place) {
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

Sound read_wav(Sources& sources, std::string_view bytes, const Place& place) {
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

}  // namespace lintel
