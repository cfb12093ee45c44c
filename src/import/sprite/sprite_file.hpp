#pragma once

#include "import/doc/sprite.hpp"
#include "import/io/sources.hpp"
#include "import/project/project.hpp"

namespace lintel {

/// Such as `walk_down`, or `walk` with no facing.
std::string animation_name(std::string_view base, std::optional<Facing> facing);
/// Such as `walk` for `walk_down`.
std::string_view without_facing(std::string_view animation);

enum class SpriteFormat : std::uint8_t { none, image, aseprite, sheet_export };

/// Going by the extension alone.
SpriteFormat sprite_format_of(const std::filesystem::path& file);

/// One frame, from 0, at the sprite's full size and in straight alpha. A plain image is one frame.
Image read_sprite_frame(Sources& sources, const std::filesystem::path& file, int frame);

/// All of an Aseprite file or a JSON sheet, or `only` one frame of it.
doc::SpriteSheet read_sprite_sheet(Sources& sources, const std::filesystem::path& file,
                                   std::optional<int> only = {});

/// Reads the file that `settings` names, of whichever kind. The settings win over what an Aseprite
/// file or a JSON sheet says of itself.
doc::SpriteSheet read_described_sheet(Sources& sources, const SpriteSettings& settings);

/// The same, of a built-in image.
doc::SpriteSheet read_built_in_sheet(Sources& sources, const SpriteSettings& settings);

}  // namespace lintel
