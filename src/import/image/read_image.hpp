#pragma once

#include "import/io/sources.hpp"

namespace lintel {

/// Decodes a PNG, JPEG, GIF or BMP file, or the first frame of an Aseprite file, whatever its name.
Image decode_image(Sources& sources, std::string_view bytes, const SourceLocation& place);

/// The image file that `reference` names. Each is decoded once in a load.
std::shared_ptr<const Image> read_image(Sources& sources, std::string_view reference,
                                        const SourceLocation& named_at);

}  // namespace lintel
