// What the desktop window and the web page share.
#pragma once

#include "apps/common/input/controls.hpp"
#include "game/dev_tools.hpp"
#include "game/session.hpp"

namespace lintel {

/// A game that someone is playing.
class LiveGame {
public:
    const Preferences& preferences() const { return session_.services().preferences(); }
    bool offers_rewind() const { return session_.content().offers_rewind; }

    /// The frame, with any notices and errors over it.
    Frame draw(const DrawOptions& options = {}) {
        game_.draw(options);
        const Image& image = dev_tools_.annotate(options.overlay);
        return {image.size, image.pixels};
    }

    void prefer_fullscreen(bool fullscreen) {
        Preferences wanted = preferences();
        wanted.fullscreen = fullscreen;
        session_.services().set_preferences(wanted, session_.warnings());
    }

protected:
    explicit LiveGame(Game game, DevTools::Reload reload = {})
        : game_(std::move(game)),
          session_(Session::of(game_)),
          dev_tools_(session_, std::move(reload)) {}

    /// Reads `input_`, and rewinds, reloads or loads as is due. Returns whether to `step`.
    bool begin_tick(bool forces_rewind = false) {
        input_ = controls_.next_tick();
        return dev_tools_.prepare_tick(forces_rewind ||
                                       (offers_rewind() && controls_.is_held(rewind_key)));
    }

    void step(const PlayerInput& input) {
        game_.step_with(input);
        dev_tools_.note_tick();
    }

    /// A key, or a button of the mouse or a pad. Returns whether the game has a use for it.
    bool press_button(int device, const std::string& name, bool is_down) {
        const bool is_key = device == Controls::keyboard;
        if (is_key && is_mouse_button(name) && !wants_mouse()) return false;
        if (is_down && rebind(device, name)) return true;
        if (is_key && is_down && session_.is_typing() && is_typing_key(name)) return false;
        // A prompt for text can be clicked in a game that has no other use for the mouse.
        if (name == key_table[Key::click].keyboard && (session_.is_typing() || !is_down))
            controls_.press_control(device, Key::click, is_down);
        return controls_.press(device, session_.content(), preferences(), name, is_down);
    }

    /// Gives a press to the control that waits to be rebound, or returns false if none does. An
    /// empty name only ends the wait.
    bool rebind(int device, const std::string& name) {
        const std::optional<std::string> control =
            std::exchange(session_.services().rebinding(), std::nullopt);
        if (control && !name.empty()) {
            Preferences wanted = preferences();
            const DeviceKind kind = Controls::kind_of(device);
            bind_control(session_.content(), kind, wanted.chosen(kind), *control, name);
            session_.services().set_preferences(wanted, session_.warnings());
        }
        return control.has_value();
    }

    Game game_;
    Session& session_;
    DevTools dev_tools_;
    Controls controls_;
    PlayerInput input_;  ///< The player's, in the last tick.

private:
    bool wants_mouse() const {
        const auto has_button = [](const Control& control) {
            return control.is_offered && std::ranges::any_of(control.keyboard, is_mouse_button);
        };
        // The click of a prompt that has closed must still be let go.
        return session_.wants_pointer() || controls_.is_held(Key::click) ||
               std::ranges::any_of(session_.content().controls.all(), has_button);
    }
};

}  // namespace lintel
