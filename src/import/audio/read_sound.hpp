#pragma once

#include <cstdint>
#include <string_view>
#include "content/sound.hpp"
#include "import/io/sources.hpp"
#include "schema/limits.hpp"

namespace lintel {

/// Reads a WAV or Ogg Vorbis file, whatever its extension. The caller gives the sound its name.
Sound read_sound(Sources& sources, std::string_view bytes, const SourceLocation& place);

/// Checks an Ogg Vorbis file, and keeps it compressed.
Sound read_ogg(Sources& sources, std::string_view bytes, const SourceLocation& place);

/// Decodes a file that starts with a RIFF WAVE header to 16 bits.
Sound read_wav(Sources& sources, std::string_view bytes, const SourceLocation& place);

// The checks that every format of sound shares.

/// A sound with no samples yet, which loops whole. Rejects figures that pass the limits.
Sound shaped_sound(std::int64_t rate, int channels, std::int64_t frames,
                   const SourceLocation& place);

/// Loops from `start` to just before `end`, or warns if the sound has no such stretch.
void set_loop(Sources& sources, Sound& sound, std::int64_t start, std::int64_t end,
              const SourceLocation& place);

}  // namespace lintel
