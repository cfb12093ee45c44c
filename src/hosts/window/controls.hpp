#pragma once

#include <SDL.h>

#include <map>
#include <memory>
#include <set>

#include "hosts/window/key_queue.hpp"

namespace lintel {

/// Turns the keyboard and any game pads, which may come and go, into the game's keys.
class Controls {
public:
    void handle(const SDL_Event& event);
    Keys next_tick() { return queue_.next_tick(); }

private:
    /// A key, button or stick direction that is held. The keyboard is device -1.
    struct Hold {
        Key key;
        SDL_JoystickID device;
        int control;
        auto operator<=>(const Hold&) const = default;
    };

    void set(Hold hold, bool held);
    bool is_held(Key key) const;
    void move_stick(const SDL_ControllerAxisEvent& event);
    void plug(int device_index);
    void unplug(SDL_JoystickID device);

    std::set<Hold> holds_;
    KeyQueue queue_;
    std::map<SDL_JoystickID, std::unique_ptr<SDL_GameController, void (*)(SDL_GameController*)>>
        pads_;
};

}  // namespace lintel
