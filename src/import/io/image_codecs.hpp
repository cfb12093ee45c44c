#pragma once

#include <string_view>

#include "import/io/sources.hpp"

namespace lintel {

/// Decodes a PNG, JPEG, GIF or BMP file, which it knows by its bytes and not its name.
Image decode_image(Sources& sources, std::string_view bytes, const Place& place);

}  // namespace lintel
