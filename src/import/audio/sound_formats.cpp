#include "import/audio/sound_formats.hpp"

#include <climits>
#include <cmath>

namespace lintel {
namespace {

SNDFILE* open_sndfile(ByteReader& file, SF_INFO& info) {
    SF_VIRTUAL_IO callbacks{
        .get_filelen = [](void* from) -> sf_count_t { return ByteReader::size(from); },
        .seek = [](sf_count_t offset, int whence, void* from) -> sf_count_t {
            return ByteReader::seek(from, offset, whence) == 0 ? ByteReader::tell(from) : -1;
        },
        .read =
            [](void* into, sf_count_t count, void* from) {
                return static_cast<sf_count_t>(ByteReader::read(into, 1, count, from));
            },
        .tell = [](void* from) -> sf_count_t { return ByteReader::tell(from); }};
    return sf_open_virtual(&callbacks, SFM_READ, &info, &file);
}

}  // namespace

Sound empty_sound(std::int64_t rate, int channels, std::int64_t frames,
                  const SourceLocation& place) {
    if (channels != 1 && channels != 2)
        reject(place, "the sound has {} channels; export it as mono or stereo", channels);
    if (rate < limits::lowest_sound_rate || rate > limits::highest_sound_rate) {
        reject(place, "the sample rate is {} Hz, and the limit is {} to {}; resample the sound",
               rate, limits::lowest_sound_rate, limits::highest_sound_rate);
    }
    if (frames <= 0) reject(place, "the sound has no samples; export it again");
    check_limit(place, (frames - 1) / rate + 1, limits::sound_seconds,
                "the sound passes the limit of {} seconds; shorten it");
    return {.file = place.file(),
            .rate = static_cast<int>(rate),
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

void set_commented_loop(Sources& sources, const std::vector<std::string_view>& comments,
                        Sound& sound, const SourceLocation& place) {
    // Each may be written with or without an underscore.
    std::map<std::string, std::optional<int>> points{
        {"loopstart", {}}, {"looplength", {}}, {"loopend", {}}};
    for (const std::string_view comment : comments) {
        const std::size_t equals = comment.find('=');
        if (equals == std::string_view::npos) continue;
        std::string key = lower(trim(comment.substr(0, equals)));
        if (key.starts_with("loop_")) key.erase(4, 1);
        if (!points.contains(key)) continue;
        points[key] = parse_int(comment.substr(equals + 1), 0, INT_MAX);
        if (!points[key]) {
            sources.warn(place,
                         "the comment {} is no count of samples, so all of the sound loops; give "
                         "a whole number",
                         in_quotes(comment));
            return;
        }
    }
    const std::int64_t start = points["loopstart"].value_or(0);
    const std::optional<int> length = points["looplength"];
    set_loop(sources, sound, start,
             length ? start + *length : points["loopend"].value_or(sound.frames), place);
}

Sound decoded_if_short(Sources& sources, Sound sound, const SourceLocation& place) {
    constexpr int short_seconds = 3;
    constexpr int highest_vorbis_rate = 192'000;
    if (sound.rate > highest_vorbis_rate && !sound.is_packed_whole)
        reject(place,
               "the sample rate is {} Hz, and the limit in this format is {}; resample the sound",
               sound.rate, highest_vorbis_rate);
    if (sound.frames > short_seconds * sound.rate) return sound;
    sound.samples.resize(sound.frames * sound.channels);
    sources.spend(std::ssize(sound.samples) * 2 / limits::sound_bytes_per_step, place);
    if (std::exchange(sound.open_decoder, nullptr)()->read(sound.samples) != sound.samples.size())
        reject(place, "the sound is cut short or damaged; export it again");
    return sound;
}

StoredBytes without_id3_tag(const SoundFile& file) {
    constexpr std::size_t header = 10;
    if (!file.start.starts_with("ID3") || file.start.size() < header) return file.bytes;
    std::size_t size = 0;
    for (const char seven_bits : file.start.substr(6, 4)) size = size << 7U | (seven_bits & 127U);
    return file.bytes.part(header + size);
}

SndfileDecoder::SndfileDecoder(StoredBytes bytes)
    : reader_(std::move(bytes)), handle_(open_sndfile(reader_, info_), sf_close) {}

std::size_t SndfileDecoder::read(std::span<std::int16_t> samples) {
    if (!handle_) return 0;
    const int encoding = info_.format & SF_FORMAT_SUBMASK;
    if (encoding != SF_FORMAT_FLOAT && encoding != SF_FORMAT_DOUBLE)
        return std::max<sf_count_t>(sf_read_short(handle(), samples.data(), std::ssize(samples)),
                                    0);
    // libsndfile's own conversion either does not scale, or scales the loudest sample to full.
    floats_.resize(samples.size());
    floats_.resize(
        std::max<sf_count_t>(sf_read_float(handle(), floats_.data(), std::ssize(floats_)), 0));
    std::ranges::transform(floats_, samples.begin(), [](float value) {
        const float scaled = std::isnan(value) ? 0 : std::clamp(value * 32768, -32768.F, 32767.F);
        return static_cast<std::int16_t>(std::lround(scaled));
    });
    return floats_.size();
}

}  // namespace lintel
