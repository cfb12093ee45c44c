#pragma once

#include "import/cook/cook_context.hpp"

namespace lintel {

/// Keeps the `[renamed]` tables for saves. Call it once all maps and items are cooked.
void cook_renames(Kitchen& kitchen);

}  // namespace lintel
