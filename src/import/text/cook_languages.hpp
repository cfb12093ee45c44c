#pragma once

#include "import/cook/kitchen.hpp"

namespace lintel {

/// Reads the translations, and cooks each language's font. It comes after every map and script,
/// whose words say which letters are needed.
void cook_languages(Kitchen& kitchen);

}  // namespace lintel
