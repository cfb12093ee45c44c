#pragma once

#include <string_view>

#include "render/draw_list.hpp"

namespace lintel {

Size tiny_text_size(std::string_view text);

/// Writes on a dark plate, in a 3x5 font of digits, "-" and small letters. Any other is a blank.
void add_tiny_text(std::string_view text, Point corner, DrawList& list);

}  // namespace lintel
