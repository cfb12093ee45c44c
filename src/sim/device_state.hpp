#pragma once

#include "lintel/input.hpp"

namespace lintel {

/// The player's options that change how long a text takes, and so are input like the keys.
struct TextOptions {
    static constexpr int largest = 200;
    static constexpr int fastest = 400;

    int size = 100;   ///< Percent.
    int speed = 100;  ///< Percent of the game's own. With 0, a page appears at once.

    bool operator==(const TextOptions&) const = default;
};

/// What scripts see of one player's pointer, right stick, typing and options.
struct DeviceState {
    std::optional<Point> pointer;  ///< Unset until the player first points.
    bool has_pointer_moved = false;
    Stick stick;
    TypedText text;
    std::optional<Rumble> rumble;  ///< What a script has asked for in this tick. It is not saved.
    TextOptions text_options;
    /// Something other than a script has just changed an option.
    bool has_new_options = false;

    void begin_tick(const PlayerInput& input, TextOptions options, bool are_options_new) {
        has_new_options = are_options_new || options != text_options;
        text_options = options;
        has_pointer_moved = input.pointer && input.pointer != pointer;
        if (input.pointer) pointer = input.pointer;
        stick = input.stick;
        text = input.text;
        rumble.reset();
    }

    /// What happened in the tick that left a map does not happen again on the next.
    void begin_visit() {
        has_pointer_moved = false;
        has_new_options = false;
        text = {};
    }
};

}  // namespace lintel
