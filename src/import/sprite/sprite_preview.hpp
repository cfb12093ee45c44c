#pragma once

#include "import/doc/sprite.hpp"
#include "import/io/sources.hpp"

namespace lintel {

/// One sprite as Lintel understands it, for `lintel render --poses`.
struct SpritePreview {
    std::string title;
    doc::SpriteSheet sheet;
    Size box;               ///< The collision box of the actor that wears it.
    doc::SpriteSheet font;  ///< The built-in one, for labels.
};

/// The sprite file at `path`; or the sprite `name`, or else the hero's, of the game that `path` is
/// in. `settings` are `KEY=VALUE` overrides of its table.
Result<SpritePreview> load_sprite_preview(const std::filesystem::path& path, std::string_view name,
                                          const std::vector<std::string>& settings,
                                          Warnings& warnings);

}  // namespace lintel
