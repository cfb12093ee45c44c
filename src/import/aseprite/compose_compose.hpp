#pragma once

#include "import/aseprite/document.hpp"

namespace lintel::aseprite {

/// One frame as the editor shows it. It unpacks only the cels that show there.
Image compose_frame(Sources& sources, const Document& document, int index);

/// Every frame, with what the tags and slices say.
doc::SpriteSheet compose_sheet(Sources& sources, const Document& document);

}  // namespace lintel::aseprite
