#pragma once

#include "import/io/sources.hpp"

namespace lintel {

/// Decodes a PNG, JPEG, GIF or BMP file, or the first frame of an Aseprite file, whatever its name.
Image decode_image(Sources& sources, std::string_view bytes, const SourceLocation& place);

/// The image file that `reference` names. Each is decoded once in a load.
std::shared_ptr<const Image> read_image(Sources& sources, std::string_view reference,
                                        const SourceLocation& named_at);

/// As `read_image`, for a tileset or an image layer. A stale path is looked for near the map. An
/// image that is missing is a flaw, and a placeholder of the `expected` size takes its place.
std::shared_ptr<const Image> read_map_image(Sources& sources, std::string_view reference,
                                            const SourceLocation& named_at, Size expected);

}  // namespace lintel
