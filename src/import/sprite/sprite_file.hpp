#pragma once

#include <filesystem>
#include "import/doc/map.hpp"
#include "import/io/sources.hpp"
#include "import/project/project.hpp"

namespace lintel {

enum class SpriteFormat : std::uint8_t { none, image, aseprite, sheet_export };

/// Going by the extension alone.
SpriteFormat sprite_format_of(const std::filesystem::path& file);

/// One frame, from 0, at the sprite's full size and in straight alpha. A plain image is one frame.
Image read_sprite_frame(Sources& sources, const std::filesystem::path& file, int frame);

/// All of an Aseprite file or a JSON sheet.
doc::SpriteSheet read_sprite_sheet(Sources& sources, const std::filesystem::path& file);

/// Reads the file that `settings` names, of whichever kind. The settings win over what an Aseprite
/// file or a JSON sheet says of itself.
doc::SpriteSheet read_described_sheet(Sources& sources, const SpriteSettings& settings);

/// The same, of a built-in image.
doc::SpriteSheet read_built_in_sheet(Sources& sources, const SpriteSettings& settings);

/// Cuts an image into frames, numbered row by row. With no animations stated, four rows are the
/// walks down, left, right and up, each starting with its standing pose; any other grid is one
/// loop.
doc::SpriteSheet cut_grid(const Image& image, const SpriteSettings& settings);

}  // namespace lintel
