#pragma once

#include "content/content.hpp"
#include "import/sprite/sprite_library.hpp"

namespace lintel {

/// Reads the translations, and cooks each language's font. It comes after every map and script,
/// whose words say which letters are needed. `messages` are the texts of the maps.
void cook_languages(Sources& sources, const Project& project,
                    const std::vector<doc::Property>& messages, SpriteLibrary& sprites,
                    PictureCook& pictures, Content& content);

}  // namespace lintel
