#pragma once

#include <map>
#include <span>
#include <string>
#include <vector>
#include "schema/keys.hpp"

namespace lintel {

/// Keys, mouse buttons or pad buttons, by their names in `schema/buttons.hpp`.
using ButtonNames = std::vector<std::string>;

/// Something that a player of one game can bind.
struct Control {
    Key id{};
    std::string name;
    std::string label;
    ButtonNames keyboard;  ///< The default bindings. The mouse's buttons count as keys.
    ButtonNames pad;
    /// Whether it has bindings, a row in the menu and a touch button.
    bool is_offered = true;

    /// Of its touch button. Empty if that shows its label.
    std::string_view symbol() const;
};

/// The buttons of each control, by its name.
using Bindings = std::map<std::string, ButtonNames, std::less<>>;

/// `&Control::keyboard` or `&Control::pad`.
using DeviceKind = ButtonNames Control::*;

/// A game's keys, built in and its own, and what else its scripts ask of the player's devices.
class GameControls {
public:
    /// Those of a game that changes nothing.
    GameControls();

    /// In the order of their ids. Rewinding is not among them.
    std::span<const Control> keys() const { return std::span(rows_).first(rows_.size() - 1); }
    std::vector<std::string> key_names() const;
    /// The key that scripts, `--keys`, saves and recordings call `name`, which is in lower case.
    std::optional<Key> key_called(std::string_view name) const;
    /// Says that there is no such key, and what to do.
    std::string unknown_key(std::string_view name) const;

    /// The keys, and then rewinding.
    const std::vector<Control>& all() const { return rows_; }
    /// Null if there is none.
    const Control* find(std::string_view name) const;
    bool has(Key id) const {
        return id == rewind_key || static_cast<std::size_t>(id) < keys().size();
    }
    const Control& operator[](Key id) const {
        return id == rewind_key ? rows_.back() : rows_.at(static_cast<std::size_t>(id));
    }
    /// Replaces the control of that name, or adds a key. Returns false if there is no room.
    bool put(Control control);

    /// Turns on what a script seems to use: the pointer, `item2` and so on.
    void note_uses_in(std::string_view script);
    bool uses_pointer() const { return (*this)[Key::click].is_offered; }

    bool uses_stick = false;
    bool uses_text = false;
    bool uses_rumble = false;

private:
    std::vector<Control> rows_;
};

struct Content;

/// Those that a player of this game can bind, in the order of its menu.
std::vector<const Control*> offered_controls(const Content& content);

/// The keys that the game's scripts may ask about.
Keys keys_read_by_scripts(const Content& content);

}  // namespace lintel
