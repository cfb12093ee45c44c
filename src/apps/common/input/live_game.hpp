// What the desktop window and the web page share.
#pragma once

#include "apps/common/input/controls.hpp"
#include "game/dev_tools.hpp"
#include "game/flash_filter.hpp"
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
        const Image& drawn = dev_tools_.annotate(options.overlay);
        if (preferences().flashing) flash_filter_ = {};
        const Image& image = preferences().flashing ? drawn : flash_filter_.apply(drawn);
        return {image.size, image.pixels};
    }

    void prefer_fullscreen(bool fullscreen) {
        Preferences wanted = preferences();
        wanted.fullscreen = fullscreen;
        session_.services().change_preferences(wanted, session_.warnings());
    }

protected:
    explicit LiveGame(Game game, DevTools::Reload reload = {})
        : game_(std::move(game)),
          session_(Session::of(game_)),
          dev_tools_(session_, std::move(reload)) {}

    /// Reads `input_`, and rewinds, reloads or loads as is due. Returns whether to `step`.
    bool begin_tick(bool forces_rewind = false) {
        controls_.set_toggles(session_.is_in_menu() || wants_pause_ ? Keys{} : toggles());
        input_ = controls_.next_tick();
        pause_if_wanted();
        time_rebinding();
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
        if (is_down) note_use_of(is_key ? Device::keyboard : Device::pad);
        if (is_down && offer_for_rebinding(device, name)) return true;
        if (is_down) last_press_ = {device, name};
        if (is_key && name == "Escape") {
            controls_.press_control(device, Key::pause, is_down);
            return true;
        }
        if (is_key && is_down && session_.is_typing() && is_typing_key(name)) return false;
        const bool is_in_menu = session_.is_in_menu();
        if (name == key_table[Key::click].keyboard && (is_in_menu || !is_down)) {
            controls_.press_control(device, Key::click, is_down);
            // Were it an attack too, it would back out of what it points at.
            if (is_down) return true;
        }
        return controls_.press(device, session_.content(), preferences(), name, is_down,
                               is_in_menu);
    }

    /// The left stick, or else the right. `amount` is as for `Controls`.
    void move_stick(int device, bool is_left, bool is_horizontal, int amount) {
        if (!is_left) return controls_.move_right_stick(device, is_horizontal, amount);
        if (controls_.move_stick(device, is_horizontal, amount)) note_use_of(Device::pad);
    }

    /// One notch of the mouse's wheel.
    void turn_wheel(bool is_down) {
        constexpr int wheel = -4;
        if (!session_.is_in_menu()) return;
        for (const bool is_pressed : {true, false})
            controls_.press_control(wheel, is_down ? Key::down : Key::up, is_pressed);
    }

    void note_use_of(Device device) {
        session_.hand().device = device;
        wants_pause_ = false;
    }

    /// Returns whether the player was using a pad. Hints then show `next`.
    bool lose_pad(int device, Device next) {
        controls_.release(device);
        if (session_.hand().device != Device::pad) return false;
        note_use_of(next);
        return true;
    }

    /// Opens the pause menu as soon as one can open, unless the player is back by then.
    void pause_for_absence() { wants_pause_ = true; }

    /// Returns false if no control was waiting for a key.
    bool cancel_rebinding() {
        return std::exchange(session_.services().rebinding(), std::nullopt).has_value();
    }

    Game game_;
    Session& session_;
    DevTools dev_tools_;
    Controls controls_;
    PlayerInput input_;  ///< The player's, in the last tick.

private:
    /// The prompt says how long this is. A pad has no button to spare for cancelling.
    static constexpr int ticks_to_rebind = 10 * ticks_per_second;
    /// A second press of the same button within this time is a bounce, or a double click.
    static constexpr int ticks_of_bounce = ticks_per_second / 4;

    Keys toggles() const {
        Keys keys;
        for (const std::string_view name : split(preferences().toggles, " ")) {
            if (const Control* control = session_.content().controls.find(name))
                keys.set(control->id, control->id != Key::pause);
        }
        return keys;
    }

    void pause_if_wanted() {
        const World& world = session_.world();
        if (world.scene.menus > 0) wants_pause_ = false;
        if (!wants_pause_ || session_.is_in_menu() || session_.loader() != nullptr ||
            world.transition.kind != Transition::Kind::none)
            return;
        input_.keys.set(Key::pause, true);
        wants_pause_ = false;
    }

    void time_rebinding() {
        rebinding_ticks_ = session_.services().rebinding() ? rebinding_ticks_ + 1 : 0;
        if (rebinding_ticks_ * 100 > ticks_to_rebind * preferences().game_speed) cancel_rebinding();
    }

    /// Gives a press to the control that waits to be rebound, or returns false if none does.
    bool offer_for_rebinding(int device, const std::string& name) {
        const std::optional<std::string> control = session_.services().rebinding();
        if (!control) return false;
        if (last_press_ == std::pair(device, name) &&
            (rebinding_ticks_ < ticks_of_bounce || controls_.is_holding(device, name)))
            return true;
        cancel_rebinding();
        if (name.empty() || name == "Escape" ||
            (is_mouse_button(name) && !may_bind(name, *control)))
            return true;
        Preferences wanted = preferences();
        const DeviceKind kind = Controls::kind_of(device);
        bind_control(session_.content(), kind, wanted.chosen(kind), *control, name);
        session_.services().set_preferences(wanted, session_.warnings());
        return true;
    }

    /// A click cancels, unless the game is played with that kind of button.
    bool may_bind(std::string_view mouse_button, std::string_view control) const {
        const ControlInfo& click = key_table[Key::click];
        return std::ranges::any_of(offered_controls(session_.content()), [&](const Control* other) {
            if (mouse_button != click.keyboard || control == click.name)
                return std::ranges::any_of(other->keyboard, is_mouse_button);
            return other->id != Key::click && std::ranges::count(other->keyboard, mouse_button) > 0;
        });
    }

    FlashFilter flash_filter_;
    std::pair<int, std::string> last_press_;
    int rebinding_ticks_ = 0;
    bool wants_pause_ = false;
};

}  // namespace lintel
