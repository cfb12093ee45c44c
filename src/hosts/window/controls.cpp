#include "hosts/window/controls.hpp"

#include <algorithm>
#include <optional>

namespace lintel {
namespace {

constexpr SDL_JoystickID keyboard = -1;
constexpr int stick = -1;

// A stick lets go nearer its centre than it takes hold, so that it does not chatter.
constexpr int stick_takes_hold = SDL_JOYSTICK_AXIS_MAX * 2 / 5;
constexpr int stick_lets_go = SDL_JOYSTICK_AXIS_MAX * 3 / 10;

}  // namespace

// Scancodes are positions, so WASD keeps its shape on any layout.
void Controls::use(const Preferences& preferences) {
    by_scancode_.clear();
    by_button_.clear();
    for (std::size_t control = 0; control < control_names.size(); ++control) {
        const auto key = static_cast<Key>(control);
        for (const std::string& name : preferences.keyboard[control])
            by_scancode_[SDL_GetScancodeFromName(name.c_str())] = key;
        for (const std::string& name : preferences.pad[control])
            by_button_[SDL_GameControllerGetButtonFromString(name.c_str())] = key;
    }
    by_scancode_.erase(SDL_SCANCODE_UNKNOWN);
}

void Controls::press(const std::map<int, Key>& bound, SDL_JoystickID device, int control,
                     bool is_down) {
    if (is_down && bound.contains(control)) return set({bound.at(control), device, control}, true);
    // It may have been bound to something else when it went down.
    const auto held = std::find_if(holds_.begin(), holds_.end(), [&](const Hold& hold) {
        return hold.device == device && hold.control == control;
    });
    if (!is_down && held != holds_.end()) set(*held, false);
}

void Controls::handle(const SDL_Event& event) {
    switch (event.type) {
        case SDL_KEYDOWN:
        case SDL_KEYUP:
            press(by_scancode_, keyboard, event.key.keysym.scancode, event.type == SDL_KEYDOWN);
            break;
        case SDL_CONTROLLERBUTTONDOWN:
        case SDL_CONTROLLERBUTTONUP:
            press(by_button_, event.cbutton.which, event.cbutton.button,
                  event.type == SDL_CONTROLLERBUTTONDOWN);
            break;
        case SDL_CONTROLLERAXISMOTION: move_stick(event.caxis); break;
        case SDL_CONTROLLERDEVICEADDED: plug(event.cdevice.which); break;
        case SDL_CONTROLLERDEVICEREMOVED: unplug(event.cdevice.which); break;
        default: break;
    }
}

void Controls::set(Hold hold, bool held) {
    const bool was_held = is_held(hold.key);
    if (held) {
        holds_.insert(hold);
    } else {
        holds_.erase(hold);
    }
    if (is_held(hold.key) != was_held && hold.key != rewind_key) queue_.push(hold.key, !was_held);
}

bool Controls::is_held(Key key) const {
    return std::any_of(holds_.begin(), holds_.end(),
                       [&](const Hold& hold) { return hold.key == key; });
}

void Controls::move_stick(const SDL_ControllerAxisEvent& event) {
    if (event.axis != SDL_CONTROLLER_AXIS_LEFTX && event.axis != SDL_CONTROLLER_AXIS_LEFTY) return;
    const auto lean = [&](Key key, int amount) {
        const Hold hold{key, event.which, stick};
        set(hold, amount > (holds_.contains(hold) ? stick_lets_go : stick_takes_hold));
    };
    const bool horizontal = event.axis == SDL_CONTROLLER_AXIS_LEFTX;
    lean(horizontal ? Key::left : Key::up, -event.value);
    lean(horizontal ? Key::right : Key::down, event.value);
}

void Controls::plug(int device_index) {
    decltype(pads_)::mapped_type pad(SDL_GameControllerOpen(device_index), SDL_GameControllerClose);
    if (pad) pads_.try_emplace(SDL_JoystickGetDeviceInstanceID(device_index), std::move(pad));
}

void Controls::unplug(SDL_JoystickID device) {
    for (const Hold& hold : std::set(holds_)) {
        if (hold.device == device) set(hold, false);
    }
    pads_.erase(device);
}

}  // namespace lintel
