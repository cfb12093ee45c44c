#include "import/audio/sound_library.hpp"

#include <cmath>
#define OV_EXCLUDE_STATIC_CALLBACKS
#include <vorbis/vorbisfile.h>
#include "import/audio/sound_formats.hpp"

namespace lintel {
namespace {

/// Of two files with one name, the one with the earlier extension is used.
constexpr auto sound_extensions = std::to_array<std::string_view>(
    {".ogg", ".wav", ".flac", ".mp3", ".mod", ".s3m", ".xm", ".it", ".mptm"});

/// A folder often holds both a piece's source and what was exported from it.
std::map<std::string, std::filesystem::path> sound_files_under(
    const std::filesystem::path& folder) {
    std::map<std::string, std::filesystem::path> files;
    for (const std::string_view extension : sound_extensions)
        files.merge(files_under(folder, {extension}));
    return files;
}

[[noreturn]] void reject_ogg(const SourceLocation& place, std::string_view problem) {
    reject(place, "the Ogg file is {}; export it again as Ogg Vorbis", problem);
}

/// The pages of an Ogg file, less any tag that follows them. The decoder would skip a bad page, and
/// so move the loop points; libogg finds one for a small part of the cost of decoding.
std::string_view intact_pages(Sources& sources, std::string_view bytes,
                              const SourceLocation& place) {
    ogg_sync_state sync{};
    const std::unique_ptr<ogg_sync_state, decltype(&ogg_sync_clear)> owner(&sync, ogg_sync_clear);
    char* buffer = ogg_sync_buffer(&sync, std::ssize(bytes));
    if (buffer == nullptr) throw std::bad_alloc();
    ogg_sync_wrote(&sync, static_cast<long>(bytes.copy(buffer, bytes.size())));

    ogg_page page{};
    std::size_t length = 0;
    for (long number = 0; length < bytes.size(); ++number) {
        const int outcome = ogg_sync_pageout(&sync, &page);
        if (outcome <= 0) reject_ogg(place, outcome == 0 ? "cut short" : "damaged");
        if (number > 0 && ogg_page_bos(&page) != 0) reject_ogg(place, "several streams in one");
        if (ogg_page_pageno(&page) != number) reject_ogg(place, "damaged");
        length += page.header_len + page.body_len;
        if (ogg_page_eos(&page) == 0) continue;
        if (ogg_sync_pageout(&sync, &page) > 0 && ogg_page_bos(&page) != 0)
            reject_ogg(place, "several streams in one");
        return bytes.substr(0, length);
    }
    // Some encoders never mark the last page.
    sources.warn(place, "the Ogg file has no end mark, and may be cut short; export it again");
    return bytes;
}

/// Checks an Ogg Vorbis file, and keeps it compressed. Unset if this is not one.
std::optional<Sound> read_ogg(Sources& sources, std::string_view bytes,
                              const SourceLocation& place) {
    MemoryFile file(bytes);
    OggVorbis_File vorbis{};
    const std::unique_ptr<OggVorbis_File, decltype(&ov_clear)> owner(&vorbis, ov_clear);
    const int status =
        ov_test_callbacks(&file, &vorbis, nullptr, 0,
                          {MemoryFile::read, MemoryFile::seek, nullptr, MemoryFile::tell});
    // libsndfile must not see any other Ogg, since it leaks memory on a damaged one.
    if (status == OV_ENOTVORBIS && !bytes.starts_with("OggS")) return std::nullopt;
    if (status == OV_ENOTVORBIS)
        reject_ogg(place, "cut short, damaged, or in another encoding such as Opus");
    const std::string_view pages = intact_pages(sources, bytes, place);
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
    sources.spend(std::ssize(pages) / limits::sound_bytes_per_step, place);
    sound.ogg = pages;
    return sound;
}

/// libsndfile would play half a file without a word.
bool is_cut_short(SNDFILE* wav, MemoryFile& file) {
    // Programs that write to a pipe cannot know the size, and state about the largest there is.
    constexpr unsigned unknown_size = 0x7fff0000;
    SF_CHUNK_INFO data{.id = "data", .id_size = 4};
    const SF_CHUNK_ITERATOR* chunk = sf_get_chunk_iterator(wav, &data);
    if (chunk == nullptr || sf_get_chunk_size(chunk, &data) != 0) return true;
    if (data.datalen >= unknown_size) return false;
    if (data.datalen > MemoryFile::size(&file)) return true;
    // libsndfile does not say how much of a chunk it has read. So read it into two differently
    // filled buffers: their last bytes agree only if the file reaches that far.
    const auto last_byte = [&](char filling) {
        std::string bytes(data.datalen, filling);
        data.data = bytes.data();
        sf_get_chunk_data(chunk, &data);
        return bytes.back();
    };
    return data.datalen > 0 && last_byte(0) != last_byte(1);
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

/// libsndfile's own conversion either does not scale, or scales the loudest sample to full.
sf_count_t read_float_samples(SNDFILE* wav, std::vector<std::int16_t>& samples) {
    std::vector<float> floats(samples.size());
    const sf_count_t count = sf_read_float(wav, floats.data(), std::ssize(floats));
    std::ranges::transform(floats, samples.begin(), [](float value) {
        const float scaled = std::isnan(value) ? 0 : std::clamp(value * 32768, -32768.F, 32767.F);
        return static_cast<std::int16_t>(std::lround(scaled));
    });
    return count;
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

/// Decodes a WAV file to 16 bits.
Sound read_wav(Sources& sources, std::string_view bytes, const SourceLocation& place) {
    MemoryFile file(bytes);
    SF_INFO info{};
    const std::unique_ptr<SNDFILE, int (*)(SNDFILE*)> wav(open_sndfile(file, info), sf_close);
    if (!wav) {
        reject(place,
               "this is not a WAV or Ogg Vorbis file, an MP3, a FLAC or a tracker module, or it is "
               "cut short or damaged; export it as one of those");
    }
    require_plain_wav(info.format, place);
    if (is_cut_short(wav.get(), file)) reject(place, "the WAV file is cut short; export it again");

    Sound sound = empty_sound(info.samplerate, info.channels, info.frames, place);
    const std::int64_t count = info.frames * info.channels;
    check_limit(place, count, limits::wav_samples,
                "the WAV file passes the limit of {} samples; convert it to Ogg Vorbis");
    sources.spend(count * 2 / limits::sound_bytes_per_step, place);
    sound.samples.resize(count);
    const int encoding = info.format & SF_FORMAT_SUBMASK;
    const sf_count_t decoded = encoding == SF_FORMAT_FLOAT || encoding == SF_FORMAT_DOUBLE
                                   ? read_float_samples(wav.get(), sound.samples)
                                   : sf_read_short(wav.get(), sound.samples.data(), count);
    if (decoded != count) reject(place, "the WAV file is cut short or damaged; export it again");
    read_wav_loop(sources, wav.get(), sound, place);
    return sound;
}

}  // namespace

Sound read_sound(Sources& sources, std::string_view bytes, const SourceLocation& place) {
    if (bytes.empty()) reject(place, "the file is empty; export the sound again");
    check_limit(place, std::ssize(bytes), limits::sound_file_bytes,
                "the sound passes the limit of {} bytes; shorten or compress it");
    if (bytes.starts_with("RIFF")) return read_wav(sources, bytes, place);
    for (const auto read : {read_flac, read_mp3, read_ogg, read_tracker_module}) {
        if (std::optional<Sound> sound = read(sources, bytes, place)) return std::move(*sound);
    }
    return read_wav(sources, bytes, place);
}

bool is_sound_file(const std::filesystem::path& file) {
    return std::ranges::count(sound_extensions, extension_of(file)) > 0;
}

SoundId SoundLibrary::add(const std::string& name, std::string_view bytes,
                          const SourceLocation& place) {
    content_->sounds.push_back(read_sound(*sources_, bytes, place));
    content_->sounds.back().name = name;
    return content_->sound_names[name] = static_cast<SoundId>(content_->sounds.size() - 1);
}

void SoundLibrary::read_all(const std::filesystem::path& game_folder) {
    game_folder_ = game_folder;
    for (const char* folder : {"sounds", "music"}) {
        for (const auto& [name, file] : sound_files_under(game_folder / folder)) {
            if (content_->sound_names.contains(name)) {
                sources_->warn(SourceLocation(file),
                               "there is a sound {} already, so this one is not used; rename it",
                               in_quotes(name));
            } else {
                add(name, read_bytes(file), SourceLocation(file));
            }
        }
    }
    for (std::size_t index = 0; index < builtin_sound_names.size(); ++index) {
        const std::string name(builtin_sound_names[index]);
        const auto own = content_->sound_names.find(name);
        content_->builtin.sounds[index] =
            own != content_->sound_names.end()
                ? own->second
                : add(name, built_in_file("sounds/" + name + ".wav"), {});
    }
}

void SoundLibrary::check_voice(const doc::Property& name) {
    const std::string key = lower(trim(name.value));
    if (key.empty() || content_->sound_names.contains(key)) return;
    const std::string hint = speller_.hint_for(key, [&] {
        std::vector<std::string_view> known;
        for (const auto& entry : content_->sound_names) known.emplace_back(entry.first);
        return known;
    });
    sources_->warn(
        name.place,
        "there is no sound {}{}, so the voice is the usual one; put it in the game's sounds folder",
        in_quotes(name.value), hint);
}

std::optional<SoundId> SoundLibrary::named(const doc::Property& name) {
    std::string key = lower(trim(name.value));
    const auto file =
        is_sound_file(key) ? sources_->find(trim(name.value), name.place) : std::nullopt;
    // In another folder the same spelling means another file.
    if (file && !is_same_file(files_.try_emplace(key, *file).first->second, *file)) {
        std::error_code ignored;
        key = fmt::format(
            "/{}", std::filesystem::proximate(*file, game_folder_ / ".", ignored).generic_string());
    }
    if (const auto found = content_->sound_names.find(key); found != content_->sound_names.end())
        return found->second;
    if (!file) return std::nullopt;
    return add(key, read_bytes(*file), SourceLocation(*file));
}

}  // namespace lintel
