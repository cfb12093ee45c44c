// The readers of sound files, and what they share.
#pragma once

#include <sndfile.h>
#include "content/sound.hpp"
#include "import/io/sources.hpp"
#include "platform/stored_bytes.hpp"
#include "schema/limits.hpp"

namespace lintel {

/// A sound's file.
struct SoundFile {
    StoredBytes bytes;
    std::string start;  ///< Enough of it to tell the format by.
    SourceLocation place;
};

// Each is unset if the file is in another format.

std::optional<Sound> read_ogg(Sources& sources, const SoundFile& file);
std::optional<Sound> read_mp3(Sources& sources, const SoundFile& file);
std::optional<Sound> read_flac(Sources& sources, const SoundFile& file);
std::optional<Sound> read_tracker_module(Sources& sources, const SoundFile& file);
/// Rejects any other format.
Sound read_wav(Sources& sources, const SoundFile& file);

/// A sound with no samples yet, all of which loops. Rejects figures that pass the limits.
Sound empty_sound(std::int64_t rate, int channels, std::int64_t frames,
                  const SourceLocation& place);

/// Loops from `start` to just before `end`, or warns if the sound has no such stretch.
void set_loop(Sources& sources, Sound& sound, std::int64_t start, std::int64_t end,
              const SourceLocation& place);
/// From Vorbis comments, such as "LOOPSTART=100".
void set_commented_loop(Sources& sources, const std::vector<std::string_view>& comments,
                        Sound& sound, const SourceLocation& place);

/// Takes a sound that has `open_decoder`. A short one is decoded now, so that it starts at no cost
/// and is packed without loss. A long one is decoded as it plays, so that the game loads quickly.
Sound decoded_if_short(Sources& sources, Sound sound, const SourceLocation& place);

StoredBytes without_id3_tag(const SoundFile& file);

/// For WAV and FLAC.
class SndfileDecoder final : public SoundDecoder {
public:
    explicit SndfileDecoder(StoredBytes bytes);

    /// Null if the file would not open.
    SNDFILE* handle() const { return handle_.get(); }
    const SF_INFO& info() const { return info_; }
    const ByteReader& reader() const { return reader_; }

    bool seek(int frame) override { return handle_ && sf_seek(handle(), frame, SEEK_SET) == frame; }
    std::size_t read(std::span<std::int16_t> samples) override;

private:
    ByteReader reader_;
    SF_INFO info_{};
    std::unique_ptr<SNDFILE, int (*)(SNDFILE*)> handle_;
    std::vector<float> floats_;
};

template <typename Decoder>
auto opener_of(StoredBytes stored) {
    return [bytes = std::move(stored)] { return std::make_unique<Decoder>(bytes); };
}

}  // namespace lintel
