#pragma once

#include <string_view>

#include "content/draw_list.hpp"

namespace lintel {

Size tiny_text_size(std::string_view text);

/// Writes on a dark plate, in a 3x5 font of digits, "-", "x", "y" and "z".
void add_tiny_text(std::string_view text, Point corner, DrawList& list);

}  // namespace lintel
