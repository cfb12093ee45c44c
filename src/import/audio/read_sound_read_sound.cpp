#include "import/audio/read_sound_read_sound.hpp"

#include <array>

#include "import/audio/read_sound_read_ogg.hpp"
#include "import/audio/read_sound_read_wav.hpp"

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

}  // namespace

Sound read_sound(Sources& sources, std::string_view bytes, const Place& place) {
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

}  // namespace lintel
