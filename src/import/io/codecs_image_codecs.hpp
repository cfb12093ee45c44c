#pragma once

#include <string_view>

#include "import/io/sources.hpp"

namespace lintel {

/// Decodes a PNG, JPEG, GIF or BMP file, or the first frame of an Aseprite file. It knows them by
/// their bytes and not their names.
Image decode_image(Sources& sources, std::string_view bytes, const Place& place);

}  // namespace lintel
