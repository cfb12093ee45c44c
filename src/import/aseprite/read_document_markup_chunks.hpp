#pragma once

#include "import/aseprite/cel_pixels.hpp"
#include "import/aseprite/markup.hpp"

namespace lintel::aseprite {

void read_tags(Sources& sources, Block& chunk, Markup& markup);
void read_slice(Block& chunk, Markup& markup);

}  // namespace lintel::aseprite
