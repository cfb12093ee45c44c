#pragma once

#include "content/font.hpp"

namespace lintel {

/// Notes on each glyph where Unicode's rules (UAX #14) let a line break beside it.
void note_line_breaks(Font& font);

}  // namespace lintel
