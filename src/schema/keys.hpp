// The game's keys. To add one, add it to `Key` and give it a row here.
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
});

inline constexpr auto key_names = key_table.names();

/// Rewinding is bound like a key, and numbered after the last one, but the game never sees it.
inline constexpr auto rewind_key = static_cast<Key>(key_table.size());

/// The game's keys, and then rewinding.
inline constexpr auto control_table = [] {
    ControlInfo rows[key_table.size() + 1]{};
    for (std::size_t row = 0; row < key_table.size(); ++row) rows[row] = key_table.at(row);
    constexpr std::string_view what = "Rewinds, in a game with `game.rewind`";
    constexpr std::string_view icon = "M11 6l-6 6 6 6M19 6l-6 6 6 6";
    rows[key_table.size()] = {rewind_key, "rewind", "Rewind", "R", "leftshoulder", what, "", icon};
    return table(rows);
}();

/// A bit for each key, in the table's order.
constexpr unsigned bits_of(Keys keys) {
    unsigned bits = 0;
    for (unsigned key = 0; key < key_table.size(); ++key)
        bits |= keys.has(static_cast<Key>(key)) ? 1U << key : 0;
    return bits;
}

/// The keys that are named in `names`, between spaces. Other words are skipped.
inline Keys keys_called(std::string_view names) {
    Keys keys;
    for (const std::string_view name : split(names, " ")) {
        if (const auto key = key_table.find(name)) keys.set(*key, true);
    }
    return keys;
}

}  // namespace lintel
