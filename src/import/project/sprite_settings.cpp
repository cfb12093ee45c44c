#include "import/project/sprite_settings.hpp"

namespace lintel {
namespace {

/// TOML's lists of lists arrive as one list.
std::vector<Rect> boxes_in(const SettingValue& value) {
    constexpr ValueType type = types::list(
        "[x, y, width, height] with a width and a height above 0, a list of those, or [] for none",
        -limits::image_side, limits::image_side);
    std::vector<int> numbers;
    if (!split(value.given.value, ", []").empty()) assign(numbers, type, value);
    std::vector<Rect> boxes;
    for (std::size_t at = 0; at + 4 <= numbers.size(); at += 4)
        boxes.push_back(
            Rect::at({numbers[at], numbers[at + 1]}, {numbers[at + 2], numbers[at + 3]}));
    if (numbers.size() % 4 != 0 || std::ranges::any_of(boxes, &Rect::empty))
        reject(value.given.place, "setting '{}' is {}; make it {}", value.key,
               in_quotes(value.given.value), type.noun);
    return boxes;
}

/// Empty if the value is a name.
std::vector<int> frames_in(const SettingValue& value) {
    constexpr ValueType type =
        types::list("a list of frame numbers such as [0, 1, 2], or the name of a tag", 0,
                    std::numeric_limits<int>::max());
    std::vector<int> frames;
    if (value.given.value.find_first_not_of("0123456789+-., []") == std::string::npos)
        assign(frames, type, value);
    return frames;
}

/// Sets `KEY` or `KEY.NAME`. Returns false if there is no such key.
bool apply_key(SpriteSettings& own, std::string_view key, const std::string& name,
               const SettingValue& value) {
    const auto* kind = std::ranges::find(doc::box_kind_names, key);
    if (kind != doc::box_kind_names.end()) {
        own.boxes[kind - doc::box_kind_names.begin()]
                 [name.empty() ? std::string(every_frame) : name] = {value.given, boxes_in(value)};
    } else if (name.empty()) {
        return apply_row(
            own, key, value,
            {{"image", &own.image}, {"layout", &own.layout}, {"character", &own.character}});
    } else if (key == "animations") {
        own.animations[name] = {value.given, frames_in(value)};
    } else if (key == "repeat") {
        own.repeats[name].given = value.given;
        assign(own.repeats[name].value, types::integer(0, limits::sprite_frames), value);
    } else if (key == "layout" && (name == "rows" || name == "columns")) {
        own.layout = {name + ": " + value.given.value, value.given.place};
    } else {
        return false;
    }
    return true;
}

}  // namespace

bool apply_sprite_setting(std::map<std::string, SpriteSettings>& sprites,
                          std::span<const std::string_view> path, const SettingValue& value) {
    if (path.size() > 4) return false;
    const auto [entry, is_new] = sprites.try_emplace(std::string(path[1]));
    SpriteSettings& own = entry->second;
    if (own.image.value.empty()) own.image.place = value.given.place;
    if (apply_key(own, path[2], std::string(path.size() == 4 ? path[3] : ""), value)) return true;
    // An unknown key must not make an entry.
    if (is_new) sprites.erase(entry);
    return false;
}

SpriteSettings laid_over(const SpriteSettings& built_in, SpriteSettings own) {
    own.image.value = built_in.image.value;
    if (!own.frame) own.frame = built_in.frame;
    if (!own.foot) own.foot = built_in.foot;
    if (!own.frame_ms) own.frame_ms = built_in.frame_ms;
    if (!own.mirror && !own.faces) own.mirror = built_in.mirror;
    return own;
}

}  // namespace lintel
