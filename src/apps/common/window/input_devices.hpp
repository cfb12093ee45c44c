#pragma once

#include <variant>
#include "apps/common/input/controls.hpp"
#include "apps/common/window/sdl_pointer.hpp"

namespace lintel {

/// A key, or a button of the mouse or a pad, going down or up.
struct Press {
    int device = Controls::keyboard;
    std::string name;  ///< Empty if it has none.
    bool is_down = false;
};

/// One axis of a pad's stick has moved.
struct Lean {
    int device = 0;
    bool is_left = false;
    bool is_horizontal = false;
    int amount = 0;
};

/// A pad has come or gone.
struct Plug {
    int device = 0;
    bool is_in = false;
};

using DeviceEvent = std::variant<std::monostate, Press, Lean, Plug>;

/// What the keyboard's layout prints on each key that types one letter, by the name of its place.
inline std::map<std::string, std::string, std::less<>> read_legends() {
    std::map<std::string, std::string, std::less<>> legends;
    for (int place = SDL_SCANCODE_A; place <= SDL_SCANCODE_SLASH; ++place) {
        const auto scancode = static_cast<SDL_Scancode>(place);
        if (const std::string name = SDL_GetScancodeName(scancode); name.size() == 1)
            legends[name] = SDL_GetKeyName(SDL_GetKeyFromScancode(scancode));
    }
    return legends;
}

/// Without pads the keyboard still plays, so a failure is ignored.
inline void start_pads() {
    // As in a browser, `a` is the bottom button whatever its maker has printed on it.
    SDL_SetHint(SDL_HINT_GAMECONTROLLER_USE_BUTTON_LABELS, "0");
    SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER);
}

/// Reads SDL's events of the keyboard, the mouse's buttons and the game pads, which may come and
/// go.
class InputDevices {
public:
    DeviceEvent handle(const SDL_Event& event) {
        const auto press = [](int device, const char* name, int state) {
            return Press{device, name == nullptr ? "" : name, state == SDL_PRESSED};
        };
        switch (event.type) {
            case SDL_KEYDOWN:
            case SDL_KEYUP:
                // Scancodes are positions, so WASD keeps its shape on any layout.
                return press(Controls::keyboard, SDL_GetScancodeName(event.key.keysym.scancode),
                             event.key.state);
            case SDL_MOUSEBUTTONDOWN:
            case SDL_MOUSEBUTTONUP: {
                constexpr std::array names{"Mouse Left", "Mouse Middle", "Mouse Right"};
                const std::size_t button = event.button.button - SDL_BUTTON_LEFT;
                if (button >= names.size()) break;
                return press(Controls::keyboard, names[button], event.button.state);
            }
            case SDL_CONTROLLERBUTTONDOWN:
            case SDL_CONTROLLERBUTTONUP:
                return press(event.cbutton.which,
                             SDL_GameControllerGetStringForButton(
                                 static_cast<SDL_GameControllerButton>(event.cbutton.button)),
                             event.cbutton.state);
            case SDL_CONTROLLERAXISMOTION: return move_axis(event.caxis);
            case SDL_CONTROLLERDEVICEADDED: {
                SDL_GameController* pad = SDL_GameControllerOpen(event.cdevice.which);
                if (pad == nullptr) break;
                const SDL_JoystickID id = SDL_JoystickGetDeviceInstanceID(event.cdevice.which);
                pads_.emplace(id, SdlPointer<SDL_GameController>(pad, SDL_GameControllerClose));
                return Plug{id, true};
            }
            case SDL_CONTROLLERDEVICEREMOVED:
                pads_.erase(event.cdevice.which);
                return Plug{event.cdevice.which, false};
            default: break;
        }
        return {};
    }

    /// Shakes the pads whose devices pass `is_chosen`. One with no motor ignores it.
    void rumble(Rumble rumble, const std::function<bool(int)>& is_chosen) const {
        const auto strength =
            static_cast<Uint16>(rumble.ticks > 0 ? 0xffff * rumble.percent / 100 : 0);
        const auto ms = static_cast<Uint32>(rumble.ticks * 1000 / ticks_per_second);
        for (const auto& [id, pad] : pads_) {
            if (is_chosen(id)) SDL_GameControllerRumble(pad.get(), strength, strength, ms);
        }
    }

private:
    DeviceEvent move_axis(const SDL_ControllerAxisEvent& event) {
        const auto axis = static_cast<SDL_GameControllerAxis>(event.axis);
        if (axis <= SDL_CONTROLLER_AXIS_RIGHTY)
            return Lean{event.which, axis <= SDL_CONTROLLER_AXIS_LEFTY,
                        axis == SDL_CONTROLLER_AXIS_LEFTX || axis == SDL_CONTROLLER_AXIS_RIGHTX,
                        event.value};
        if (const char* trigger = SDL_GameControllerGetStringForAxis(axis)) {
            // It is let go less deep than it is pulled, so that it does not chatter.
            bool& is_pulled = triggers_[{event.which, axis}];
            if (is_pulled != (event.value > Controls::axis_reach / (is_pulled ? 5 : 3)))
                return Press{event.which, trigger, is_pulled = !is_pulled};
        }
        return {};
    }

    std::map<SDL_JoystickID, SdlPointer<SDL_GameController>> pads_;
    std::map<std::pair<SDL_JoystickID, SDL_GameControllerAxis>, bool> triggers_;
};

}  // namespace lintel
