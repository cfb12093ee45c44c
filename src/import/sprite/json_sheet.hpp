#pragma once

#include "import/doc/sprite.hpp"
#include "import/io/sources.hpp"

namespace lintel {

/// What Aseprite's Export Sprite Sheet or a texture packer writes, in its hash, array or
/// multi-atlas form: all of it, or `only` one frame and no markup.
doc::SpriteSheet read_json_sheet(Sources& sources, const std::filesystem::path& file,
                                 std::optional<int> only);

}  // namespace lintel
