#pragma once

#include "apps/common/input/controls.hpp"
#include "game/dev_tools.hpp"
#include "game/session.hpp"

namespace lintel {

/// A game that someone is playing: what the desktop window and the web page share.
class LiveGame {
public:
    Game& game() { return game_; }
    Controls& controls() { return controls_; }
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

    /// Reads `keys_`, and rewinds, reloads or loads as is due. Returns whether to `step`.
    bool begin_tick(bool forces_rewind = false) {
        keys_ = controls_.next_tick();
        return dev_tools_.prepare_tick(forces_rewind ||
                                       (offers_rewind() && controls_.is_held(rewind_key)));
    }

    void step(Keys keys) {
        game_.step(keys);
        dev_tools_.note_tick();
    }

    /// Gives a press to the control that waits to be rebound, or returns false if none does. An
    /// empty name only ends the wait.
    bool rebind(Bindings Preferences::*device, const std::string& name) {
        const std::optional<std::size_t> control =
            std::exchange(session_.services().rebinding(), std::nullopt);
        if (control && !name.empty()) {
            Preferences wanted = preferences();
            bind_control(wanted.*device, *control, name);
            session_.services().set_preferences(wanted, session_.warnings());
        }
        return control.has_value();
    }

    Game game_;
    Session& session_;
    DevTools dev_tools_;
    Controls controls_;
    Keys keys_;  ///< The player's, in the last tick.
};

}  // namespace lintel
