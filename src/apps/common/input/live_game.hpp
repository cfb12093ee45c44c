// What the desktop window and the web page share.
#pragma once

#include "apps/common/input/seats.hpp"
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
          dev_tools_(session_, std::move(reload)),
          seats_(session_.starting_players()),
          controls_(seats_[0]) {}

    /// Reads `input_` and `partners_`.
    void read_input() {
        const Keys toggled = session_.is_in_menu() || wants_pause_ ? Keys{} : toggles();
        for (int player = 0; player < max_players; ++player) seats_[player].set_toggles(toggled);
        input_ = controls_.next_tick();
        partners_ = seats_.next_tick();
        pause_if_wanted();
        time_rebinding();
    }

    /// The same, and then rewinds, reloads or loads as is due. Returns whether to `step`.
    bool begin_tick(bool forces_rewind = false) {
        for (int player = 1; player < max_players; ++player) {
            if (session_.services().take_leaver(player)) unseat(player);
            forces_rewind |= offers_rewind() && seats_[player].is_held(rewind_key);
        }
        read_input();
        return dev_tools_.prepare_tick(forces_rewind ||
                                       (offers_rewind() && controls_.is_held(rewind_key)));
    }

    /// With `partners_`.
    void step(const PlayerInput& input) {
        game_.step_together(input, partners_);
        dev_tools_.note_tick();
    }

    /// A key, or a button of the mouse or a pad. Returns whether the game has a use for it.
    bool press_button(int device, const std::string& name, bool is_down) {
        const bool is_key = device == Controls::keyboard;
        if (is_down) note_use_of(is_key ? Device::keyboard : Device::pad);
        if (is_down && offer_for_rebinding(device, name)) return true;
        if (is_down) last_press_ = {device, name};
        const bool types = is_key && is_down && session_.is_typing() && is_typing_key(name);
        if (types) return false;
        if (is_down && seats_.note_press(device, name, asks_to_join(device, name), most_players()))
            return true;
        Controls& controls = seats_[seats_.player_of(device, name)];
        if (is_key && name == "Escape") {
            controls.press_control(device, Key::pause, is_down);
            return true;
        }
        const bool is_in_menu = session_.is_in_menu();
        if (name == key_table[Key::click].keyboard && (is_in_menu || !is_down)) {
            controls_.press_control(device, Key::click, is_down);
            // Were it an attack too, it would back out of what it points at.
            if (is_down) return true;
        }
        Preferences own = preferences();
        if (is_key && seats_.splits_keyboard() && !is_mouse_button(name)) {
            own.keyboard = bindings_of_half(session_.content(), keyboard_bindings(), half_of(name));
            session_.hand().keyboard = own.keyboard;
        }
        return controls.press(device, session_.content(), own, name, is_down, is_in_menu);
    }

    /// The left stick, or else the right. `amount` is as for `Controls`.
    void move_stick(int device, bool is_left, bool is_horizontal, int amount) {
        if (std::abs(amount) > Controls::axis_reach / 2)
            seats_.note_press(device, {}, false, most_players());
        Controls& controls = seats_[seats_.player_of(device)];
        if (!is_left) return controls.move_right_stick(device, is_horizontal, amount);
        if (controls.move_stick(device, is_horizontal, amount)) note_use_of(Device::pad);
    }

    /// Whoever a prompt is for may type into it.
    void type(std::string_view text) {
        for (int player = 0; player < (session_.is_typing() ? max_players : 1); ++player) {
            if (seats_.is_taken(player)) seats_[player].type(text);
        }
    }

    void unseat(int player) {
        seats_.leave(player);
        session_.hand().keyboard = keyboard_bindings();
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
        if (const int player = seats_.player_of(device); player > 0) {
            unseat(player);
            return false;
        }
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
    Seats seats_;
    Controls& controls_;  ///< The first player's.
    PlayerInput input_;   ///< His, in the last tick.
    Partners partners_;

private:
    /// The prompt says how long this is. A pad has no button to spare for cancelling.
    static constexpr int ticks_to_rebind = 10 * ticks_per_second;
    /// A second press of the same button within this time is a bounce, or a double click.
    static constexpr int ticks_of_bounce = ticks_per_second / 4;

    Bindings keyboard_bindings() const {
        return preferences().in_force(session_.content(), &Control::keyboard);
    }

    /// Over the network, each machine has one.
    int most_players() const {
        return session_.services().network() > NetworkRole::offline ? 1
                                                                    : session_.content().players;
    }

    bool asks_to_join(int device, std::string_view name) const {
        return device == Controls::keyboard ? name == "2" && !is_bound(keyboard_bindings(), name)
                                            : name == "start";
    }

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
            (rebinding_ticks_ < ticks_of_bounce ||
             seats_[seats_.player_of(device, name)].is_holding(device, name)))
            return true;
        cancel_rebinding();
        if (name.empty() || name == "Escape" ||
            (is_mouse_button(name) && !may_bind(name, *control)))
            return true;
        Preferences wanted = preferences();
        const DeviceKind kind = Controls::kind_of(device);
        bind_control(session_.content(), kind, wanted.chosen(kind), *control, name);
        if (device == Controls::keyboard && seats_.splits_keyboard()) {
            // The player on the other half keeps his key.
            const Bindings before = keyboard_bindings();
            std::ranges::copy_if(
                before.at(*control), std::back_inserter(wanted.keyboard[*control]),
                [&](const std::string& key) { return half_of(key) != half_of(name); });
        }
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
