#pragma once

#include "import/doc/sprite.hpp"
#include "import/project/setting_rows.hpp"
#include "schema/sprite_options.hpp"

namespace lintel {

/// A `[sprites.NAME]` table.
struct SpriteSettings : SpriteOptions {
    /// What is said of one animation or frame, and where.
    template <typename T>
    struct Entry {
        doc::Property given;
        T value{};
    };
    template <typename T>
    using Entries = std::map<std::string, Entry<T>>;

    doc::Property image;
    doc::Property layout;
    doc::Property character;
    Entries<std::vector<int>> animations;  ///< With no frames, it gives the name of a tag.
    Entries<int> repeats;
    doc::ByBoxKind<Entries<std::vector<Rect>>> boxes;
};

/// The name in `hit.NAME` and `hurt.NAME` for every frame.
inline constexpr std::string_view every_frame = "all";

/// Sets the key `sprites.NAME.KEY`, whose parts are `path`. Returns false if there is no such key.
bool apply_sprite_setting(std::map<std::string, SpriteSettings>& sprites,
                          std::span<const std::string_view> path, const SettingValue& value);

/// A built-in sprite, with the changes of a game's table that names no image.
SpriteSettings laid_over(const SpriteSettings& built_in, SpriteSettings own);

}  // namespace lintel
