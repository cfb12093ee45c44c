#pragma once

#include "import/cook/cook_context.hpp"

namespace lintel {

/// Reads the translations, and cooks each language's font. It comes after every map and script,
/// whose words say which letters are needed.
void cook_languages(CookContext& context);

}  // namespace lintel
