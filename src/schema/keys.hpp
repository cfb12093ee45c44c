// The built-in keys. To add a key, add it to `Key` and give it a row here. `content/controls.hpp`
// has the keys of one game.
#pragma once

#include "core/text.hpp"
#include "lintel/keys.hpp"
#include "schema/symbols.hpp"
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
    std::string_view symbol;       ///< On its touch button.
};

inline constexpr auto key_table = table<ControlInfo>({
    {Key::left, "left", "Left", "Left,A", "dpleft", "Walks left", "", symbol::left},
    {Key::right, "right", "Right", "Right,D", "dpright", "Walks right", "", symbol::right},
    {Key::up, "up", "Up", "Up,W", "dpup", "Walks up", "", symbol::up},
    {Key::down, "down", "Down", "Down,S", "dpdown", "Walks down", "", symbol::down},
    {Key::attack, "attack", "Attack", "X,J", "x",
     "Swings the sword. Hold the key to charge, then release it for a spin attack", "attacks",
     symbol::sword},
    {Key::action, "action", "Action", "Z,K,E,Return", "a",
     "Reads, talks, opens, flips a switch or lifts", "acts", symbol::check},
    {Key::jump, "jump", "Jump", "Space", "b", "Jumps", "jumps", symbol::jump},
    {Key::item, "item", "Item", "C,L", "y", "Uses the selected item", "uses an item",
     symbol::bottle},
    {Key::pause, "pause", "Pause", "P,Tab", "start",
     "Opens the pause menu, where `left` and `right` select an item", "opens the menu",
     symbol::pause},
    {Key::item2, "item2", "Item 2", "V,;", "rightshoulder",
     "Uses the second item, in a game that [has one](input.md#a-second-item)", "",
     symbol::second_bottle},
    {Key::click, "click", "Click", "Mouse Left", "",
     "A click or a touch, in a game that uses [the pointer](input.md#the-pointer)", "",
     symbol::finger},
});

inline constexpr auto key_names = key_table.names();

/// `Keys` has a bit for each, and one more for rewinding.
inline constexpr std::size_t max_keys = 31;
inline constexpr int max_own_keys = 16;
static_assert(key_table.size() + max_own_keys <= max_keys);

/// Rewinding is bound like a key, and numbered after them all, but the game never sees it.
inline constexpr auto rewind_key = static_cast<Key>(max_keys);
inline constexpr ControlInfo rewind_control{
    rewind_key, "rewind",       "Rewind",
    "R",        "leftshoulder", "Rewinds, in a game with `game.rewind`",
    "",         symbol::rewind};

/// Whether only a game that uses it binds it.
constexpr bool is_opt_in(Key key) {
    return key == Key::item2 || key == Key::click;
}

/// Whether the menus cannot be worked without it.
constexpr bool is_essential(Key key) {
    return key <= Key::down || key == Key::action || key == Key::pause;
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
