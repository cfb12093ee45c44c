#pragma once

#include "import/cook/cook_context.hpp"

namespace lintel {

/// Cooks what play needs whatever the maps hold: effects, the display, and the hero's first items.
void cook_builtin_assets(CookContext& context);

/// Keeps the `[renamed]` tables for saves. Call it once all maps and items are cooked.
void cook_renames(CookContext& context);

}  // namespace lintel
