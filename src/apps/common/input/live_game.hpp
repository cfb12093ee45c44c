// What the desktop window and the web page share.
#pragma once

#include "core/text.hpp"
#include "game/dev_tools.hpp"
#include "game/session.hpp"

namespace lintel {

/// Turns keyboards, pads and touches into the game's keys. Presses are spread over ticks so that
/// none is lost: a tap shorter than a tick is held for one. A device is any number that tells it
/// from the others.
class Controls {
public:
    static constexpr int keyboard = -1;

    static auto bindings_of(int device) {
        return device == keyboard ? &Preferences::keyboard : &Preferences::pad;
    }

    /// A key or button, by its name in any letter case. Returns whether it is bound to anything.
    bool press(int device, const Preferences& preferences, std::string_view name, bool is_down) {
        if (name.empty()) return false;
        const std::string pressed = lower(name);
        const Bindings& bindings = preferences.*bindings_of(device);
        std::optional<Key> key;
        for (std::size_t control = 0; control < bindings.size(); ++control) {
            if (std::ranges::count(bindings[control], pressed, lower) > 0)
                key = control_table.at(control).id;
        }
        if (is_down && key) set({*key, device, pressed}, true);
        // It may have been bound to something else when it went down.
        const auto held = std::ranges::find_if(holds_, [&](const Hold& hold) {
            return hold.device == device && hold.name == pressed;
        });
        if (!is_down && held != holds_.end()) set(Hold(*held), false);
        return key.has_value();
    }

    /// Presses or releases a control directly, whatever is bound to it.
    void press_control(int device, Key key, bool is_down) { set({key, device, ""}, is_down); }

    /// `amount` is from -32768, which is left or up, to 32767.
    void move_stick(int device, bool is_horizontal, int amount) {
        // A stick releases nearer its centre than it engages, so that it does not chatter.
        constexpr int engages_at = 32767 * 2 / 5;
        constexpr int releases_at = 32767 * 3 / 10;
        const auto lean = [&](Key key, int toward) {
            const Hold hold{key, device, "stick"};
            set(hold, toward > (std::ranges::count(holds_, hold) > 0 ? releases_at : engages_at));
        };
        lean(is_horizontal ? Key::left : Key::up, -amount);
        lean(is_horizontal ? Key::right : Key::down, amount);
    }

    /// Lets go of all that a device holds.
    void release(int device) {
        for (const Hold& hold : std::vector(holds_)) {
            if (hold.device == device) set(hold, false);
        }
    }

    bool is_held(Key key) const { return std::ranges::count(holds_, key, &Hold::key) > 0; }

    /// Applies the waiting changes up to the first that would undo another.
    Keys next_tick() {
        const Keys before = keys_;
        while (!changes_.empty() && keys_.has(changes_[0].first) == before.has(changes_[0].first))
            apply_oldest_change();
        return keys_;
    }

private:
    /// A key, button or stick direction that is held.
    struct Hold {
        Key key;
        int device;
        std::string name;

        bool operator==(const Hold&) const = default;
    };

    void set(const Hold& hold, bool is_down) {
        const bool was_held = is_held(hold.key);
        std::erase(holds_, hold);
        if (is_down) holds_.push_back(hold);
        if (is_held(hold.key) == was_held || hold.key == rewind_key) return;
        // A backlog this long means a stall; its oldest taps are stale by now.
        constexpr std::size_t max_backlog = 64;
        if (changes_.size() == max_backlog) apply_oldest_change();
        changes_.emplace_back(hold.key, !was_held);
    }

    void apply_oldest_change() {
        keys_.set(changes_.front().first, changes_.front().second);
        changes_.pop_front();
    }

    std::vector<Hold> holds_;
    std::deque<std::pair<Key, bool>> changes_;  ///< That no tick has seen yet.
    Keys keys_;
};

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
    bool rebind(int device, const std::string& name) {
        const std::optional<std::size_t> control =
            std::exchange(session_.services().rebinding(), std::nullopt);
        if (control && !name.empty()) {
            Preferences wanted = preferences();
            bind_control(wanted.*Controls::bindings_of(device), *control, name);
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
