#pragma once

#include "import/aseprite/document.hpp"

namespace lintel::aseprite {

bool has_magic_number(std::string_view bytes);

/// Reads every chunk, and unpacks no pixels. `bytes` must outlive the result.
Document read_document(Sources& sources, std::string_view bytes, const Place& place);

}  // namespace lintel::aseprite
