// The keys and buttons of the player's devices, which can be bound to a game's keys.
#pragma once

#include "schema/keys.hpp"

namespace lintel {

// What a game may give as a default, which both the window and the page know. The names are SDL's,
// but for the mouse's.
inline constexpr std::string_view keyboard_buttons =
    "A|B|C|D|E|F|G|H|I|J|K|L|M|N|O|P|Q|R|S|T|U|V|W|X|Y|Z|0|1|2|3|4|5|6|7|8|9|`|-|=|[|]|\\|;|'|,|.|/"
    "|"
    "Space|Return|Tab|CapsLock|Left|Right|Up|Down|Insert|Delete|Home|End|PageUp|PageDown|"
    "Left Shift|Right Shift|Left Ctrl|Right Ctrl|Left Alt|Right Alt|"
    "Keypad 0|Keypad 1|Keypad 2|Keypad 3|Keypad 4|Keypad 5|Keypad 6|Keypad 7|Keypad 8|Keypad 9|"
    "Keypad +|Keypad -|Keypad *|Keypad /|Keypad .|Keypad Enter|Mouse Left|Mouse Middle|Mouse Right";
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

/// How a key or a button is shown to a player.
struct ButtonInfo {
    std::string_view name;  ///< SDL's.
    std::string_view label;
    std::string_view short_label;  ///< Where there is little room.
    std::string_view symbol;       ///< It is drawn in place of a label.
};

/// Makers of pads disagree on the letters of the four face buttons, so those go by their places.
inline constexpr auto pad_buttons = std::to_array<ButtonInfo>({
    {"a", "Bottom button", "", symbol::south},
    {"b", "Right button", "", symbol::east},
    {"x", "Left button", "", symbol::west},
    {"y", "Top button", "", symbol::north},
    {"leftshoulder", "Left bumper", "LB"},
    {"rightshoulder", "Right bumper", "RB"},
    {"lefttrigger", "Left trigger", "LT"},
    {"righttrigger", "Right trigger", "RT"},
    {"leftstick", "Left stick", "LS"},
    {"rightstick", "Right stick", "RS"},
    {"back", "Select", "Sel"},
    {"start", "Start"},
    {"guide", "Home"},
    {"dpup", "D-pad up", "", symbol::cross_up},
    {"dpdown", "D-pad down", "", symbol::cross_down},
    {"dpleft", "D-pad left", "", symbol::cross_left},
    {"dpright", "D-pad right", "", symbol::cross_right},
});

/// Those that are not shown by their names.
inline constexpr auto renamed_keyboard_buttons = std::to_array<ButtonInfo>({
    {"Left", "Left arrow", "", symbol::left},
    {"Right", "Right arrow", "", symbol::right},
    {"Up", "Up arrow", "", symbol::up},
    {"Down", "Down arrow", "", symbol::down},
    {"Return", "Enter"},
    {"Escape", "Esc"},
    {"Mouse Left", "Left click", "Click"},
    {"Mouse Middle", "Middle click", "MClick"},
    {"Mouse Right", "Right click", "RClick"},
});

/// A button that always works menus and the text box, whatever it is bound to in play.
struct MenuButton {
    Key key;
    std::string_view keyboard;
    std::string_view pad;
};

/// Hints show the first row of a key.
inline constexpr auto menu_buttons = std::to_array<MenuButton>({
    {Key::left, "Left", "dpleft"},
    {Key::right, "Right", "dpright"},
    {Key::up, "Up", "dpup"},
    {Key::down, "Down", "dpdown"},
    {Key::action, "Return", "a"},
    {Key::action, "Keypad Enter", ""},
    {Key::pause, "Escape", "start"},
    {Key::jump, "Escape", "b"},
});

}  // namespace lintel
