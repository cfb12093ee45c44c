#pragma once

#include "import/aseprite/document.hpp"

namespace lintel {

/// The most pixels in all the frames of one sprite file; docs/formats.md lists it.
inline constexpr std::int64_t max_sprite_pixels = limits::image_pixels / 2;

/// Rejects a frame number that is not below `count`.
void require_frame(const SourceLocation& place, int frame, std::int64_t count);

/// Gives frames the animations, foot point and boxes that Aseprite's tags and slices mark on them.
doc::SpriteSheet with_markup(Sources& sources, doc::SpriteSheet sheet,
                             const aseprite::Markup& markup);

}  // namespace lintel
