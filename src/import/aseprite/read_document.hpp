#pragma once

#include "import/aseprite/block.hpp"
#include "import/aseprite/document.hpp"
#include "import/aseprite/markup.hpp"

namespace lintel::aseprite {

bool has_magic_number(std::string_view bytes);

/// Reads every chunk, and unpacks no pixels. `bytes` must outlive the result.
Document read_document(Sources& sources, std::string_view bytes, const SourceLocation& place);

// Each changes the entries that its chunk lists, and keeps the rest.

void read_palette(Block& chunk, Palette& palette);

/// The chunks from before palettes had alpha. `bits` is the depth of a channel: 6 or 8.
void read_old_palette(Block& chunk, unsigned bits, Palette& palette);

void read_tags(Sources& sources, Block& chunk, Markup& markup);
void read_slice(Block& chunk, Markup& markup);

}  // namespace lintel::aseprite
