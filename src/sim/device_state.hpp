#pragma once

#include "lintel/input.hpp"

namespace lintel {

/// What scripts see of one player's pointer, right stick and typing.
struct DeviceState {
    std::optional<Point> pointer;  ///< Unset until the player first points.
    bool has_pointer_moved = false;
    Stick stick;
    TypedText text;
    std::optional<Rumble> rumble;  ///< What a script has asked for in this tick. It is not saved.

    void begin_tick(const PlayerInput& input) {
        has_pointer_moved = input.pointer && input.pointer != pointer;
        if (input.pointer) pointer = input.pointer;
        stick = input.stick;
        text = input.text;
        rumble.reset();
    }

    /// What happened in the tick that left a map does not happen again on the next.
    void begin_visit() {
        has_pointer_moved = false;
        text = {};
    }
};

}  // namespace lintel
