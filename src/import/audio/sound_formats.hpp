// The readers of sound files, and what they share.
#pragma once

#include <sndfile.h>
#include "content/sound.hpp"
#include "core/memory_file.hpp"
#include "import/io/sources.hpp"

namespace lintel {

// Each is unset if the bytes are in another format.

std::optional<Sound> read_mp3(Sources& sources, std::string_view bytes,
                              const SourceLocation& place);
std::optional<Sound> read_flac(Sources& sources, std::string_view bytes,
                               const SourceLocation& place);
std::optional<Sound> read_tracker_module(Sources& sources, std::string_view bytes,
                                         const SourceLocation& place);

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

std::string_view without_id3_tag(std::string_view bytes);
SNDFILE* open_sndfile(MemoryFile& file, SF_INFO& info);

/// Owns a file's bytes, and gives each decoder that it opens a share of them.
template <typename Decoder>
auto opener_of(std::string_view bytes) {
    return [shared = std::make_shared<const std::string>(bytes)] {
        return std::make_unique<Decoder>(shared);
    };
}

}  // namespace lintel
