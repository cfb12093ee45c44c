#include "import/project/sprite_settings.hpp"

namespace lintel {

bool apply_sprite_setting(std::map<std::string, SpriteSettings>& sprites,
                          std::span<const std::string_view> path, const SettingValue& value) {
    const bool is_animation = path.size() == 4 && path[2] == "animations";
    // An unknown key must not make an entry, which would hide a built-in one.
    if (!is_animation && (path.size() != 3 || !find_row<SpriteOptions>(path[2]))) return false;
    SpriteSettings& own = sprites[std::string(path[1])];
    if (own.image.value.empty()) own.image.place = value.given.place;
    if (!is_animation) return apply_row(own, path[2], value, {{"image", &own.image}});
    constexpr ValueType frames = types::list("a list of frame numbers such as [0, 1, 2]", 0,
                                             std::numeric_limits<int>::max());
    assign(own.animations[std::string(path[3])], frames, value);
    return true;
}

SpriteSettings laid_over(const SpriteSettings& built_in, SpriteSettings own) {
    own.image.value = built_in.image.value;
    if (!own.frame) own.frame = built_in.frame;
    if (!own.foot) own.foot = built_in.foot;
    if (!own.frame_ms) own.frame_ms = built_in.frame_ms;
    own.animations.insert(built_in.animations.begin(), built_in.animations.end());
    return own;
}

}  // namespace lintel
