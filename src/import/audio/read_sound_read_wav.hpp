#pragma once

#include "content/sound.hpp"
#include "import/io/sources.hpp"

namespace lintel {

/// Decodes a file that starts with a RIFF WAVE header to 16 bits.
Sound read_wav(Sources& sources, std::string_view bytes, const Place& place);

}  // namespace lintel
