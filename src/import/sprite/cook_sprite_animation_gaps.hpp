#pragma once

#include "import/doc/map_sprite_sheet.hpp"
#include "import/io/sources.hpp"

namespace lintel {

/// Advises of animations whose names nearly are a pose's, and of poses that lack a facing.
void note_animation_gaps(Sources& sources, const doc::SpriteSheet& sheet, std::string_view name);

}  // namespace lintel
