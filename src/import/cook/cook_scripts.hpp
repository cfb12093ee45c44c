#pragma once

#include <span>
#include "content/scripting.hpp"
#include "import/cook/cook_context.hpp"
#include "import/doc/properties.hpp"
#include "import/io/sources.hpp"

namespace lintel {

/// Reads the game's modules, and makes an item of each script in `scripts/items`.
void cook_modules(CookContext& context);

/// Makes a script's spelling mean `id`. Play knows no folders, so it can mean only one thing.
template <typename Names>
void claim_name(Sources& sources, Names& names, const doc::Property& name,
                typename Names::mapped_type id) {
    if (names.try_emplace(lower(name.value), id).first->second == id) return;
    sources.flaw(name.place,
                 "{} already means a file in another folder, and that one is used; rename one, or "
                 "write its path from the game's folder",
                 in_quotes(name.value));
}

/// Cooks the sprite or sound that a script's literal string names, if it names one.
void cook_named_file(CookContext& context, const doc::Property& name);

/// Cooks every sprite that a script could ask for by name.
void cook_named_sprites(CookContext& context);

/// Custom properties as scripts see them. The nearest of `chain` wins, and any may be null.
std::vector<Field> cook_fields(Sources& sources, std::span<const doc::Properties* const> chain);

}  // namespace lintel
