#pragma once

#include "import/project/project.hpp"
#include "import/project/settings.hpp"

namespace lintel {

/// Sets a key of `[sprites.NAME]`, `[items.NAME]` or `[terrain.NAME]`. `path` is the key's pieces.
/// Returns false if there is no such setting.
bool apply_table_setting(Project& project, const std::vector<std::string_view>& path,
                         const SettingValue& value);

/// Returns false if `key` is none of a font's.
bool apply_font_setting(FontSettings& font, std::string_view key, const SettingValue& value);

}  // namespace lintel
