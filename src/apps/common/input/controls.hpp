#pragma once

#include <deque>
#include <map>
#include <set>
#include "lintel/keys.hpp"
#include "save/options.hpp"

namespace lintel {

/// Spreads presses and releases over ticks so that none is lost: a tap shorter than a tick is
/// held for one.
class KeyQueue {
public:
    void push(Key key, bool held) {
        // A backlog this long means a stall; its oldest taps are stale by now.
        constexpr std::size_t longest = 64;
        if (changes_.size() == longest) apply_oldest();
        changes_.push_back({key, held});
    }

    /// Applies the waiting changes up to the first that would undo another.
    Keys next_tick() {
        const Keys before = held_;
        while (!changes_.empty() &&
               held_.has(changes_.front().key) == before.has(changes_.front().key)) {
            apply_oldest();
        }
        return held_;
    }

private:
    struct Change {
        Key key;
        bool held;
    };

    void apply_oldest() {
        held_.set(changes_.front().key, changes_.front().held);
        changes_.pop_front();
    }

    Keys held_;
    std::deque<Change> changes_;
};

/// Turns keyboards, pads and touches into the game's keys. Keys and buttons go by the names that
/// the preferences use, in any letter case. A device is any number that tells it from the others.
class Controls {
public:
    static constexpr int keyboard = -1;

    Controls() { use({}); }

    void use(const Preferences& preferences);

    /// Returns whether the key is bound to anything.
    bool press_key(std::string_view name, bool is_down);
    /// It pauses and goes back, and cannot be rebound.
    void press_escape(bool is_down) { set({Key::pause, keyboard, "(escape)"}, is_down); }
    void press_button(int device, std::string_view name, bool is_down);
    /// One of `control_names`, whatever is bound to it.
    void press_control(int device, std::size_t control, bool is_down);
    /// `amount` is from -32768, which is left or up, to 32767.
    void move_stick(int device, bool is_horizontal, int amount);
    /// Lets go of all that a device holds.
    void release(int device);

    bool holds_rewind() const { return is_held(rewind_key); }
    Keys next_tick() { return queue_.next_tick(); }

private:
    /// It follows the game's own keys, and never reaches the game.
    static constexpr auto rewind_key = static_cast<Key>(rewind_control);

    using KeysByName = std::map<std::string, Key, std::less<>>;

    /// A key, button or stick direction that is held.
    struct Hold {
        Key key;
        int device;
        std::string name;

        bool operator<(const Hold& other) const {
            return std::tie(key, device, name) < std::tie(other.key, other.device, other.name);
        }
    };

    void set(const Hold& hold, bool held);
    bool press(const KeysByName& bound, int device, const std::string& name, bool is_down);
    bool is_held(Key key) const;

    KeysByName by_key_;
    KeysByName by_button_;
    std::set<Hold> holds_;
    KeyQueue queue_;
};

}  // namespace lintel
