#pragma once

#include "content/sound.hpp"
#include "import/io/sources.hpp"

namespace lintel {

/// Checks an Ogg Vorbis file, and keeps it compressed.
Sound read_ogg(Sources& sources, std::string_view bytes, const Place& place);

}  // namespace lintel
