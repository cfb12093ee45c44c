#pragma once

#include <cstdint>
#include <string_view>

#include "content/limits.hpp"
#include "content/sound.hpp"
#include "import/io/sources.hpp"

namespace lintel {

/// Reads a WAV or Ogg Vorbis file, whatever its extension. The caller gives the sound its name.
Sound read_sound(Sources& sources, std::string_view bytes, const Place& place);

}  // namespace lintel
