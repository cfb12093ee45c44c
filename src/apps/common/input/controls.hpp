#pragma once

#include <deque>
#include <set>
#include "save/options.hpp"

namespace lintel {

/// Turns keyboards, pads and touches into the game's keys. Presses are spread over ticks so that
/// none is lost: a tap shorter than a tick is held for one. A device is any number that tells it
/// from the others.
class Controls {
public:
    static constexpr int keyboard = -1;

    /// A key or button, by its name in any letter case. Returns whether it is bound to anything.
    bool press(int device, const Bindings& bindings, std::string_view name, bool is_down);
    /// Works a control directly, whatever is bound to it.
    void press_control(int device, Key key, bool is_down) { set({key, device, ""}, is_down); }
    /// `amount` is from -32768, which is left or up, to 32767.
    void move_stick(int device, bool is_horizontal, int amount);
    /// Lets go of all that a device holds.
    void release(int device);

    bool is_held(Key key) const;
    /// Applies the waiting changes up to the first that would undo another.
    Keys next_tick();

private:
    /// A key, button or stick direction that is held.
    struct Hold {
        Key key;
        int device;
        std::string name;

        bool operator<(const Hold& other) const {
            return std::tie(key, device, name) < std::tie(other.key, other.device, other.name);
        }
    };

    void set(const Hold& hold, bool is_down);
    void apply_oldest_change();

    std::set<Hold> holds_;
    std::deque<std::pair<Key, bool>> changes_;  ///< That no tick has seen yet.
    Keys keys_;
};

}  // namespace lintel
