// The `[keys.NAME]` tables of lintel.toml.
#pragma once

#include "content/content.hpp"
#include "import/doc/properties.hpp"

namespace lintel {

/// What one table says. What it leaves out keeps its default.
struct KeySettings {
    /// Default bindings, and where they are given.
    struct Buttons {
        ButtonNames names;
        SourceLocation place;
    };

    std::string name;
    SourceLocation place;
    std::optional<std::string> label;
    std::optional<Buttons> keyboard;
    std::optional<Buttons> pad;
};

/// The table of that name, which is added if it is new. Rejects a name that no key can have.
KeySettings& declare_key(std::vector<KeySettings>& keys, std::string_view name,
                         const SourceLocation& place);

/// Sets `NAME.keyboard` or the like. Rejects any other key, and a button that does not exist.
void apply_key_setting(std::vector<KeySettings>& keys, std::string_view key,
                       const doc::Property& value);

/// Fills `content.controls`, once all the scripts are read. Rejects a button that two keys claim.
void cook_controls(std::vector<KeySettings> keys, Content& content);

}  // namespace lintel
