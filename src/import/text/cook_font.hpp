#pragma once

#include <set>
#include "content/font.hpp"
#include "import/doc/map.hpp"
#include "import/io/sources.hpp"
#include "import/project/project.hpp"
#include "import/sprite/picture_cook.hpp"

namespace lintel {

/// From frames that hold Windows-1252, from the space up.
Font cook_built_in_font(PictureCook& pictures, const doc::SpriteSheet& sheet);

/// The font that `settings` names, with `fallback`'s letters where it has none. Of a font file,
/// only the `wanted` letters are cooked.
Font cook_font(Sources& sources, PictureCook& pictures, const FontSettings& settings,
               const std::set<char32_t>& wanted, const Font& fallback);

/// The `wanted` letters that a TrueType, OpenType, BDF or PCF file has.
Font cook_font_file(Sources& sources, PictureCook& pictures, const FontSettings& settings,
                    const std::set<char32_t>& wanted);

}  // namespace lintel
