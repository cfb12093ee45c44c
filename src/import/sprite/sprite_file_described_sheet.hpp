#pragma once

#include "import/doc/map_sprite_sheet.hpp"
#include "import/io/sources.hpp"
#include "import/project/project.hpp"

namespace lintel {

/// Reads the file that `settings` names, of whichever kind. The settings win over what an Aseprite
/// file or a JSON sheet says of itself.
doc::SpriteSheet read_described_sheet(Sources& sources, const SpriteSettings& settings);

/// The same, of a built-in image.
doc::SpriteSheet read_built_in_sheet(Sources& sources, const SpriteSettings& settings);

}  // namespace lintel
