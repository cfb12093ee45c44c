#include "import/audio/sound_formats.hpp"

namespace lintel {
namespace {

/// libsndfile would play half a file without a word.
bool is_cut_short(const SndfileDecoder& wav, std::uint64_t size) {
    // Programs that write to a pipe cannot know the size, and state about the largest there is.
    constexpr unsigned unknown_size = 0x7fff0000;
    SF_CHUNK_INFO data{.id = "data", .id_size = 4};
    const SF_CHUNK_ITERATOR* chunk = sf_get_chunk_iterator(wav.handle(), &data);
    if (chunk == nullptr || sf_get_chunk_size(chunk, &data) != 0) return true;
    const std::uint64_t length = data.datalen;
    if (length == 0 || length >= unknown_size) return false;
    // libsndfile does not say where a chunk starts, but reading its first byte shows that.
    char first = 0;
    data.data = &first;
    data.datalen = 1;
    sf_get_chunk_data(chunk, &data);
    return wav.reader().start_of_last_read() + length > size;
}

/// libsndfile reads much more than the manual allows, and which formats depends on its build.
void require_plain_wav(int format, const SourceLocation& place) {
    constexpr std::array encodings{SF_FORMAT_PCM_U8,  SF_FORMAT_PCM_16, SF_FORMAT_PCM_24,
                                   SF_FORMAT_PCM_32,  SF_FORMAT_FLOAT,  SF_FORMAT_DOUBLE,
                                   SF_FORMAT_ULAW,    SF_FORMAT_ALAW,   SF_FORMAT_IMA_ADPCM,
                                   SF_FORMAT_MS_ADPCM};
    const int container = format & SF_FORMAT_TYPEMASK;
    const int encoding = format & SF_FORMAT_SUBMASK;
    const bool is_wav = container == SF_FORMAT_WAV || container == SF_FORMAT_WAVEX;
    if (is_wav && std::ranges::count(encodings, encoding) > 0) return;
    SF_FORMAT_INFO info{.format = is_wav || container == SF_FORMAT_OGG ? encoding : container};
    sf_command(nullptr, SFC_GET_FORMAT_INFO, &info, sizeof info);
    const char* name = info.name != nullptr ? info.name : "such";
    if (!is_wav)
        reject(place, "{} files cannot be played; convert this to WAV or Ogg Vorbis", name);
    reject(place, "the WAV file holds {} data, which cannot be played; export it as 16-bit PCM",
           name);
}

void read_wav_loop(Sources& sources, SNDFILE* wav, Sound& sound, const SourceLocation& place) {
    SF_INSTRUMENT instrument{};
    if (sf_command(wav, SFC_GET_INSTRUMENT, &instrument, sizeof instrument) != SF_TRUE) return;
    if (instrument.loop_count <= 0) return;
    // libsndfile adds 1 to the file's last sample of the loop. Some editors have added 1 already,
    // which takes a loop that runs to the end one sample past it.
    const std::int64_t end = instrument.loops[0].end;
    set_loop(sources, sound, instrument.loops[0].start,
             end == sound.frames + 1 ? sound.frames : end, place);
}

}  // namespace

Sound read_wav(Sources& sources, const SoundFile& file) {
    const SourceLocation& place = file.place;
    const SndfileDecoder wav(file.bytes);
    const SF_INFO& info = wav.info();
    if (wav.handle() == nullptr) {
        reject(place,
               "this is not a WAV or Ogg Vorbis file, an MP3, a FLAC or a tracker module, or it is "
               "cut short or damaged; export it as one of those");
    }
    require_plain_wav(info.format, place);
    if (is_cut_short(wav, file.bytes.size()))
        reject(place, "the WAV file is cut short; export it again");

    Sound sound = empty_sound(info.samplerate, info.channels, info.frames, place);
    const std::int64_t count = info.frames * info.channels;
    check_limit(place, count, limits::wav_samples,
                "the WAV file passes the limit of {} samples; convert it to Ogg Vorbis");
    read_wav_loop(sources, wav.handle(), sound, place);
    sound.open_decoder = opener_of<SndfileDecoder>(file.bytes);
    sound.is_packed_whole = true;
    return decoded_if_short(sources, std::move(sound), place);
}

}  // namespace lintel
