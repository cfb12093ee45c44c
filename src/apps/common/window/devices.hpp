#pragma once

#include <SDL.h>

#include <map>
#include <memory>

#include "apps/common/input/controls.hpp"

namespace lintel {

/// The controls, as SDL's keyboard and game pads work them. Pads may come and go.
class Devices : public Controls {
public:
    void handle(const SDL_Event& event);

private:
    void plug(int device_index);

    std::map<SDL_JoystickID, std::unique_ptr<SDL_GameController, void (*)(SDL_GameController*)>>
        pads_;
};

/// Of the key or pad button that an event is about; empty if it has none.
std::string_view name_of_press(const SDL_Event& event);

}  // namespace lintel
