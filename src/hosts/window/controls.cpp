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

/// Scancodes are positions, so WASD keeps its shape on any layout.
std::optional<Key> key_at(SDL_Scancode position) {
    switch (position) {
        case SDL_SCANCODE_LEFT:
        case SDL_SCANCODE_A: return Key::left;
        case SDL_SCANCODE_RIGHT:
        case SDL_SCANCODE_D: return Key::right;
        case SDL_SCANCODE_UP:
        case SDL_SCANCODE_W: return Key::up;
        case SDL_SCANCODE_DOWN:
        case SDL_SCANCODE_S: return Key::down;
        case SDL_SCANCODE_X:
        case SDL_SCANCODE_J: return Key::attack;
        case SDL_SCANCODE_Z:
        case SDL_SCANCODE_K:
        case SDL_SCANCODE_E: return Key::action;
        case SDL_SCANCODE_SPACE: return Key::jump;
        case SDL_SCANCODE_C:
        case SDL_SCANCODE_L: return Key::item;
        case SDL_SCANCODE_P:
        case SDL_SCANCODE_TAB: return Key::pause;
        default: return std::nullopt;
    }
}

std::optional<Key> key_of_button(int button) {
    switch (button) {
        case SDL_CONTROLLER_BUTTON_DPAD_LEFT: return Key::left;
        case SDL_CONTROLLER_BUTTON_DPAD_RIGHT: return Key::right;
        case SDL_CONTROLLER_BUTTON_DPAD_UP: return Key::up;
        case SDL_CONTROLLER_BUTTON_DPAD_DOWN: return Key::down;
        case SDL_CONTROLLER_BUTTON_X: return Key::attack;
        case SDL_CONTROLLER_BUTTON_A: return Key::action;
        case SDL_CONTROLLER_BUTTON_B: return Key::jump;
        case SDL_CONTROLLER_BUTTON_Y: return Key::item;
        case SDL_CONTROLLER_BUTTON_START: return Key::pause;
        default: return std::nullopt;
    }
}

}  // namespace

void Controls::handle(const SDL_Event& event) {
    switch (event.type) {
        case SDL_KEYDOWN:
        case SDL_KEYUP:
            if (const auto key = key_at(event.key.keysym.scancode)) {
                set({*key, keyboard, event.key.keysym.scancode}, event.type == SDL_KEYDOWN);
            }
            break;
        case SDL_CONTROLLERBUTTONDOWN:
        case SDL_CONTROLLERBUTTONUP:
            if (const auto key = key_of_button(event.cbutton.button)) {
                set({*key, event.cbutton.which, event.cbutton.button},
                    event.type == SDL_CONTROLLERBUTTONDOWN);
            }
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
    if (is_held(hold.key) != was_held) queue_.push(hold.key, !was_held);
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
