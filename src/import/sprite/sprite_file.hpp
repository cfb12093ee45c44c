#pragma once

#include "import/doc/sprite.hpp"
#include "import/io/sources.hpp"

namespace lintel {

enum class SpriteFormat : std::uint8_t { none, image, aseprite, sheet_export };

/// Going by the extension alone.
SpriteFormat sprite_format_of(const std::filesystem::path& file);
/// Whether it is an Aseprite file or a JSON sheet.
bool has_frames(const std::filesystem::path& file);

/// One frame, from 0, at the sprite's full size and in straight alpha. A plain image is one frame.
Image read_sprite_frame(Sources& sources, const std::filesystem::path& file, int frame);

/// All of an Aseprite file or a JSON sheet, or `only` one frame of it.
doc::SpriteSheet read_sprite_sheet(Sources& sources, const std::filesystem::path& file,
                                   std::optional<int> only = {});

}  // namespace lintel
