#pragma once

#include <SDL.h>

#include <map>
#include <memory>
#include <set>

#include "hosts/window/key_queue.hpp"
#include "store/preferences.hpp"

namespace lintel {

/// Turns the keyboard and any game pads, which may come and go, into the game's keys.
class Controls {
public:
    Controls() { use({}); }

    void use(const Preferences& preferences);
    void handle(const SDL_Event& event);
    bool holds_rewind() const { return is_held(rewind_key); }
    Keys next_tick() { return queue_.next_tick(); }

private:
    /// It follows the game's own keys, and never reaches the game.
    static constexpr auto rewind_key = static_cast<Key>(rewind_control);

    /// A key, button or stick direction that is held. The keyboard is device -1.
    struct Hold {
        Key key;
        SDL_JoystickID device;
        int control;
        auto operator<=>(const Hold&) const = default;
    };

    void set(Hold hold, bool held);
    void press(const std::map<int, Key>& bound, SDL_JoystickID device, int control, bool is_down);
    bool is_held(Key key) const;
    void move_stick(const SDL_ControllerAxisEvent& event);
    void plug(int device_index);
    void unplug(SDL_JoystickID device);

    std::map<int, Key> by_scancode_;
    std::map<int, Key> by_button_;
    std::set<Hold> holds_;
    KeyQueue queue_;
    std::map<SDL_JoystickID, std::unique_ptr<SDL_GameController, void (*)(SDL_GameController*)>>
        pads_;
};

}  // namespace lintel
