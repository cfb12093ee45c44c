#pragma once

#include "import/text/cook_font.hpp"

namespace lintel {

/// The `wanted` letters that a TrueType, OpenType, BDF or PCF file has.
Font cook_font_file(Sources& sources, PictureCook& pictures, const FontSettings& settings,
                    const std::set<char32_t>& wanted);

}  // namespace lintel
