#include "apps/common/window/devices.hpp"

namespace lintel {

// Scancodes are positions, so WASD keeps its shape on any layout.
std::string_view name_of_press(const SDL_Event& event) {
    const char* name = event.type == SDL_KEYDOWN || event.type == SDL_KEYUP
                           ? SDL_GetScancodeName(event.key.keysym.scancode)
                           : SDL_GameControllerGetStringForButton(
                                 static_cast<SDL_GameControllerButton>(event.cbutton.button));
    return name == nullptr ? "" : name;
}

void Devices::handle(const SDL_Event& event) {
    switch (event.type) {
        case SDL_KEYDOWN:
        case SDL_KEYUP: press_key(name_of_press(event), event.type == SDL_KEYDOWN); break;
        case SDL_CONTROLLERBUTTONDOWN:
        case SDL_CONTROLLERBUTTONUP:
            press_button(event.cbutton.which, name_of_press(event),
                         event.type == SDL_CONTROLLERBUTTONDOWN);
            break;
        case SDL_CONTROLLERAXISMOTION:
            if (event.caxis.axis <= SDL_CONTROLLER_AXIS_LEFTY)
                move_stick(event.caxis.which, event.caxis.axis == SDL_CONTROLLER_AXIS_LEFTX,
                           event.caxis.value);
            break;
        case SDL_CONTROLLERDEVICEADDED: plug(event.cdevice.which); break;
        case SDL_CONTROLLERDEVICEREMOVED:
            release(event.cdevice.which);
            pads_.erase(event.cdevice.which);
            break;
        default: break;
    }
}

void Devices::plug(int device_index) {
    decltype(pads_)::mapped_type pad(SDL_GameControllerOpen(device_index), SDL_GameControllerClose);
    if (pad) pads_.try_emplace(SDL_JoystickGetDeviceInstanceID(device_index), std::move(pad));
}

}  // namespace lintel
