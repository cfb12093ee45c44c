#pragma once

#include "import/project/setting_rows.hpp"
#include "schema/sprite_options.hpp"

namespace lintel {

/// A `[sprites.NAME]` table.
struct SpriteSettings : SpriteOptions {
    doc::Property image;
    std::map<std::string, std::vector<int>> animations;
};

/// Sets the key `sprites.NAME.KEY`, whose parts are `path`. Returns false if there is no such key.
bool apply_sprite_setting(std::map<std::string, SpriteSettings>& sprites,
                          std::span<const std::string_view> path, const SettingValue& value);

/// A built-in sprite, with the changes of a game's table that names no image.
SpriteSettings laid_over(const SpriteSettings& built_in, SpriteSettings own);

}  // namespace lintel
