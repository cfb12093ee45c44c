#pragma once

#include "content/nine_slice.hpp"
#include "import/io/sources.hpp"
#include "import/sprite/picture_cook.hpp"

namespace lintel {

/// Cuts the picture that `text.panel` names. Empty if it names none.
NineSlice cook_panel(Sources& sources, PictureCook& pictures, const doc::Property& file);

}  // namespace lintel
