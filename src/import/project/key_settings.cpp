#include "import/project/key_settings.hpp"

#include <fmt/format.h>
#include "core/diagnostics.hpp"
#include "schema/buttons.hpp"

namespace lintel {
namespace {

/// The keyboard or the pad.
struct DeviceSetting {
    std::string_view name;
    std::optional<KeySettings::Buttons> KeySettings::*stated;
    ButtonNames Control::*bindings;
    std::string_view advice;
};

constexpr std::array<DeviceSetting, 2> device_settings{{
    {"keyboard", &KeySettings::keyboard, &Control::keyboard,
     "name one as a US keyboard has it, such as Q, Space, Left Shift or Mouse Right (Escape, "
     "Backspace and F1 to F12 are Lintel's own)"},
    {"pad", &KeySettings::pad, &Control::pad,
     "use one of: a, b, x, y, leftshoulder, rightshoulder, lefttrigger, righttrigger, leftstick, "
     "rightstick, back, start, guide, dpup, dpdown, dpleft, dpright"},
}};

/// The buttons that a maker means by one name.
std::vector<std::string_view> buttons_called(const DeviceSetting& device, std::string_view name,
                                             const SourceLocation& place) {
    const std::string wanted = lower(name);
    std::vector<std::string_view> known;
    if (device.bindings == &Control::keyboard) {
        known = split(keyboard_buttons, "|");
    } else {
        std::ranges::transform(pad_buttons, std::back_inserter(known), &ButtonInfo::name);
    }
    if (const auto found = std::ranges::find(known, wanted, lower); found != known.end())
        return {*found};
    for (const auto& [alias, meaning] : keyboard_aliases) {
        if (device.bindings != &Control::keyboard) break;
        if (lower(alias) == wanted) return split(meaning, "|");
        known.push_back(alias);
    }
    reject(place, "the {} has no {} to bind{}; {}", device.name, in_quotes(name),
           did_you_mean(name, known), device.advice);
}

KeySettings::Buttons buttons_in(const DeviceSetting& device, const doc::Property& value) {
    KeySettings::Buttons buttons{{}, value.place};
    // A list comes with commas between its names.
    if (value.value == "," || value.value.find(",,") != std::string::npos)
        reject(value.place, "a comma parts the names of keys; write that key as \"Comma\"");
    for (const std::string_view name : split(value.value, ",")) {
        for (const std::string_view button : buttons_called(device, trim(name), value.place)) {
            if (std::ranges::count(buttons.names, button) == 0) buttons.names.emplace_back(button);
        }
    }
    return buttons;
}

Control control_from(const KeySettings& key, const GameControls& controls) {
    const Control* built_in = controls.find(key.name);
    Control control =
        built_in != nullptr ? *built_in : Control{.name = key.name, .label = key.name};
    if (built_in == nullptr) {
        std::ranges::replace(control.label, '_', ' ');
        control.label[0] = static_cast<char>(control.label[0] - 'a' + 'A');
    }
    control.label = key.label.value_or(control.label);
    if (key.keyboard) control.keyboard = key.keyboard->names;
    if (key.pad) control.pad = key.pad->names;
    if (built_in != nullptr && is_essential(control.id) && control.keyboard.empty())
        reject(key.place, "the menus need the key {}; give it a key of the keyboard",
               in_quotes(key.name));
    control.is_offered =
        !(key.keyboard && key.pad && control.keyboard.empty() && control.pad.empty());
    return control;
}

/// Takes a button that `key` has been given from any control that can spare it.
void claim_button(const KeySettings& key, const std::string& button, const DeviceSetting& device,
                  const std::vector<KeySettings>& keys, Content& content) {
    for (Control other : std::vector(content.controls.all())) {
        if (other.name == key.name || std::erase(other.*device.bindings, button) == 0) continue;
        // A click may both point and, say, attack.
        if (other.id == Key::click || key.name == key_table[Key::click].name) {
            if (is_mouse_button(button)) continue;
        }
        const auto table = std::ranges::find(keys, other.name, &KeySettings::name);
        const bool is_stated = table != keys.end() && (*table).*device.stated;
        const bool is_unused =
            !other.is_offered || (other.id == rewind_key && !content.offers_rewind);
        if (!is_unused && (is_stated || !is_opt_in(other.id)))
            reject((key.*device.stated)->place,
                   "{} would work both {} and {}; choose another, or set '{}' under [keys.{}]",
                   in_quotes(button), in_quotes(key.name), in_quotes(other.name), device.name,
                   other.name);
        content.controls.put(std::move(other));
    }
}

}  // namespace

KeySettings& declare_key(std::vector<KeySettings>& keys, std::string_view name,
                         const SourceLocation& place) {
    if (const auto found = std::ranges::find(keys, name, &KeySettings::name); found != keys.end())
        return *found;
    constexpr std::size_t longest = 32;
    if (name.empty() || name.size() > longest || name[0] < 'a' || name[0] > 'z' ||
        name.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789_") != std::string_view::npos)
        reject(place, "{} cannot name a key; use up to {} letters, digits and _, from a letter",
               in_quotes(name), longest);
    if (name == "none")
        reject(place, "'none' stands for no key in --keys and in tests; choose another name");
    const auto is_own = [](std::string_view key) {
        return !key_table.find(key) && key != rewind_control.name;
    };
    if (is_own(name) && std::ranges::count_if(keys, is_own, &KeySettings::name) == max_own_keys)
        reject(place, "the game's own keys pass the limit of {}; let one key do several things",
               max_own_keys);
    return keys.emplace_back(KeySettings{std::string(name), place});
}

void apply_key_setting(std::vector<KeySettings>& keys, std::string_view key,
                       const doc::Property& value) {
    const std::size_t dot = key.rfind('.');
    if (dot == std::string_view::npos)
        reject(value.place, "a key is a table; write [keys.{}], and then keyboard = \"Q\"", key);
    KeySettings& table = declare_key(keys, key.substr(0, dot), value.place);
    const std::string_view row = key.substr(dot + 1);
    const auto device = std::ranges::find(device_settings, row, &DeviceSetting::name);
    if (device != device_settings.end()) {
        table.*device->stated = buttons_in(*device, value);
    } else if (row != "label") {
        reject(value.place, "a key has no setting {}{}; use one of: keyboard, pad, label",
               in_quotes(row), did_you_mean(row, {"keyboard", "pad", "label"}));
    } else if (trim(value.value).empty()) {
        reject(value.place, "the label is blank; write what the Controls menu should call the key");
    } else {
        table.label = value.value;
    }
}

void cook_controls(std::vector<KeySettings> keys, Content& content) {
    GameControls& controls = content.controls;
    for (const auto& [name, script] : content.modules) controls.note_uses_in(script.text);
    for (const Map& map : content.maps) {
        if (map.script) controls.note_uses_in(map.script->text);
    }
    // TOML's tables come in order of name, and the menu should have the maker's order.
    std::ranges::stable_sort(keys, {}, [](const KeySettings& key) { return key.place.line(); });
    for (const KeySettings& key : keys) controls.put(control_from(key, controls));
    for (const KeySettings& key : keys) {
        for (const DeviceSetting& device : device_settings) {
            if (!(key.*device.stated)) continue;
            for (const std::string& button : (key.*device.stated)->names)
                claim_button(key, button, device, keys, content);
        }
    }
}

}  // namespace lintel
