// The built-in keys, and the buttons that can work them. To add a key, add it to `Key` and give it
// a row here. `content/controls.hpp` has the keys of one game.
#pragma once

#include "core/text.hpp"
#include "lintel/keys.hpp"
#include "schema/table.hpp"

namespace lintel {

/// Something that a player can bind: one of the game's keys, or rewinding.
struct ControlInfo {
    Key id;
    std::string_view name;   ///< What scripts, `--keys`, saves and options call it.
    std::string_view label;  ///< For menus and screen readers.
    /// The default bindings, by SDL's names, between commas. On a touch screen, its button goes
    /// where a pad has it.
    std::string_view keyboard;
    std::string_view pad;
    std::string_view description;  ///< For the manual.
    std::string_view hint;         ///< Follows its first binding in `--help`, if it is not empty.
    std::string_view icon;         ///< An SVG path in a 24x24 box; 72x72 for the direction pad.
};

inline constexpr auto key_table = table<ControlInfo>({
    {Key::left, "left", "Left", "Left,A", "dpleft", "Walks left", "", "M17 28l-9 8 9 8z"},
    {Key::right, "right", "Right", "Right,D", "dpright", "Walks right", "", "M55 28l9 8-9 8z"},
    {Key::up, "up", "Up", "Up,W", "dpup", "Walks up", "", "M28 17l8-9 8 9z"},
    {Key::down, "down", "Down", "Down,S", "dpdown", "Walks down", "", "M28 55l8 9 8-9z"},
    {Key::attack, "attack", "Attack", "X,J", "x",
     "Swings the sword. Hold the key to charge, then release it for a spin attack", "attacks",
     "M7 14L17 3h4v4L10 17M5 12l7 7M8 16l-5 5"},
    {Key::action, "action", "Action", "Z,K,E,Return", "a",
     "Reads, talks, opens, flips a switch or lifts", "acts", "M4 13l5 5L20 6"},
    {Key::jump, "jump", "Jump", "Space", "b", "Jumps", "jumps", "M12 16V4M7 9l5-5 5 5M5 20h14"},
    {Key::item, "item", "Item", "C,L", "y", "Uses the selected item", "uses an item",
     "M9 8L7 3h10l-2 5zc-7 6-6 13 3 13s10-7 3-13"},
    {Key::pause, "pause", "Pause", "P,Tab", "start",
     "Opens the pause menu, where `left` and `right` select an item", "opens the menu",
     "M8 5v14M16 5v14"},
    {Key::item2, "item2", "Item 2", "V,;", "rightshoulder",
     "Uses the second item, in a game that [has one](input.md#a-second-item)", "",
     "M7 9L5 5h8l-2 4zc-6 5-5 12 2 12s8-7 2-12M17 4c4-3 6 1 3 3l-3 3h5"},
    {Key::click, "click", "Click", "Mouse Left", "",
     "A click or a touch, in a game that uses [the pointer](input.md#the-pointer)", "", ""},
});

inline constexpr auto key_names = key_table.names();

/// `Keys` has a bit for each, and one more for rewinding.
inline constexpr std::size_t max_keys = 31;
inline constexpr int max_own_keys = 16;
static_assert(key_table.size() + max_own_keys <= max_keys);

/// Rewinding is bound like a key, and numbered after them all, but the game never sees it.
inline constexpr auto rewind_key = static_cast<Key>(max_keys);
inline constexpr ControlInfo rewind_control{rewind_key,
                                            "rewind",
                                            "Rewind",
                                            "R",
                                            "leftshoulder",
                                            "Rewinds, in a game with `game.rewind`",
                                            "",
                                            "M11 6l-6 6 6 6M19 6l-6 6 6 6"};

/// Whether only a game that uses it binds it.
constexpr bool is_opt_in(Key key) {
    return key == Key::item2 || key == Key::click;
}

/// Whether the menus cannot be worked without it.
constexpr bool is_essential(Key key) {
    return key <= Key::down || key == Key::action || key == Key::pause;
}

// What a game may give as a default, which both the window and the page know. The names are SDL's,
// but for the mouse's.
inline constexpr std::string_view keyboard_buttons =
    "A|B|C|D|E|F|G|H|I|J|K|L|M|N|O|P|Q|R|S|T|U|V|W|X|Y|Z|0|1|2|3|4|5|6|7|8|9|`|-|=|[|]|\\|;|'|,|.|/"
    "|"
    "Space|Return|Tab|CapsLock|Left|Right|Up|Down|Insert|Delete|Home|End|PageUp|PageDown|"
    "Left Shift|Right Shift|Left Ctrl|Right Ctrl|Left Alt|Right Alt|"
    "Keypad 0|Keypad 1|Keypad 2|Keypad 3|Keypad 4|Keypad 5|Keypad 6|Keypad 7|Keypad 8|Keypad 9|"
    "Keypad +|Keypad -|Keypad *|Keypad /|Keypad .|Keypad Enter|Mouse Left|Mouse Middle|Mouse Right";
inline constexpr std::string_view pad_buttons =
    "a|b|x|y|leftshoulder|rightshoulder|lefttrigger|righttrigger|leftstick|rightstick|back|start|"
    "guide|dpup|dpdown|dpleft|dpright";
inline constexpr auto keyboard_aliases =
    std::to_array<std::pair<std::string_view, std::string_view>>(
        {{"Enter", "Return"},
         {"Comma", ","},
         {"Shift", "Left Shift|Right Shift"},
         {"Ctrl", "Left Ctrl|Right Ctrl"},
         {"Alt", "Left Alt|Right Alt"}});

constexpr bool is_mouse_button(std::string_view name) {
    return name.starts_with("Mouse ");
}

/// Whether a key of the keyboard types, and so works no control while a game asks for text.
constexpr bool is_typing_key(std::string_view name) {
    return name.size() == 1 || name == "Space" || name == "Return" || name.starts_with("Keypad ");
}

/// A bit for each key, in the order of their ids.
constexpr unsigned bits_of(Keys keys) {
    unsigned bits = 0;
    for (unsigned key = 0; key < max_keys; ++key)
        bits |= keys.has(static_cast<Key>(key)) ? 1U << key : 0;
    return bits;
}

/// The built-in keys that are named in `names`, between spaces. Other words are skipped.
inline Keys keys_called(std::string_view names) {
    Keys keys;
    for (const std::string_view name : split(names, " ")) {
        if (const auto key = key_table.find(name)) keys.set(*key, true);
    }
    return keys;
}

}  // namespace lintel
