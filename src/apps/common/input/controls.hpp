#pragma once

#include <cmath>
#include <deque>
#include "core/text.hpp"
#include "lintel/input.hpp"
#include "save/options.hpp"
#include "schema/buttons.hpp"

namespace lintel {

/// Turns keyboards, mice, pads and touches into a player's input. Presses are spread over ticks so
/// that none is lost: a tap shorter than a tick is held for one. A device is any number that tells
/// it from the others.
class Controls {
public:
    static constexpr int keyboard = -1;  ///< And the mouse's buttons.
    static constexpr int axis_reach = 32767;

    static DeviceKind kind_of(int device) {
        return device == keyboard ? &Control::keyboard : &Control::pad;
    }

    /// A key or button, by its name in any letter case. Returns whether it works anything.
    bool press(int device, const Content& content, const Preferences& preferences,
               std::string_view name, bool is_down, bool is_in_menu = false) {
        if (name.empty()) return false;
        const std::string pressed = lower(name);
        const std::optional<Key> fixed = is_in_menu ? menu_key_of(device, pressed) : std::nullopt;
        if (fixed && is_down) set({*fixed, device, pressed}, true);
        bool is_bound = fixed.has_value();
        for (const auto& [control, buttons] : preferences.in_force(content, kind_of(device))) {
            const Key key = content.controls.find(control)->id;
            // A game's own key does nothing in the built-in menus, and may close one of its own.
            const bool is_own = key > Key::click && key != rewind_key;
            if (std::ranges::count(buttons, pressed, lower) == 0 || (fixed && !is_own)) continue;
            is_bound = true;
            if (is_down) set({key, device, pressed}, true);
        }
        // It may have been bound to something else when it went down.
        for (const Hold& hold : std::vector(holds_)) {
            if (!is_down && hold.device == device && hold.name == pressed) set(hold, false);
        }
        return is_bound;
    }

    /// Presses or releases a control directly, whatever is bound to it.
    void press_control(int device, Key key, bool is_down) { set({key, device, ""}, is_down); }

    /// The left stick. `amount` is from -32768, which is left or up, to 32767. Returns whether
    /// it has begun to hold a direction.
    bool move_stick(int device, bool is_horizontal, int amount) {
        // A stick releases nearer its centre than it engages, so that it does not chatter.
        constexpr int engages_at = axis_reach * 2 / 5;
        constexpr int releases_at = axis_reach * 3 / 10;
        const auto lean = [&](Key key, int toward) {
            const Hold hold{key, device, std::string(stick_name)};
            const bool was_held = std::ranges::count(holds_, hold) > 0;
            const bool holds = toward > (was_held ? releases_at : engages_at);
            if (holds != was_held) set(hold, holds);
            return holds && !was_held;
        };
        const bool begins_back = lean(is_horizontal ? Key::left : Key::up, -amount);
        return lean(is_horizontal ? Key::right : Key::down, amount) || begins_back;
    }

    void move_right_stick(int device, bool is_horizontal, int amount) {
        Point& lean = right_sticks_[device];
        (is_horizontal ? lean.x : lean.y) = amount;
    }

    /// `pixel` is of the view, and may lie outside it.
    void point_at(Point pixel) { pointer_ = pixel; }

    void type(std::string_view text) {
        constexpr std::size_t max_backlog = 4096;  // Of a paste.
        if (text_.size() + text.size() <= max_backlog) text_ += text;
    }

    /// One press holds each of these keys down, and the next lets it go. Any other that is held in
    /// that way is let go now.
    void set_toggles(Keys toggles) {
        if (std::exchange(toggles_, toggles) == toggles) return;
        for (std::size_t key = 0; key <= max_keys; ++key) {
            if (!toggles.has(static_cast<Key>(key))) unlatch(static_cast<Key>(key));
        }
    }

    /// Lets go of all that a device holds.
    void release(int device) {
        for (const Hold& hold : std::vector(holds_)) {
            if (hold.device == device) set(hold, false);
        }
        right_sticks_.erase(device);
    }

    bool is_held(Key key) const { return held_.has(key); }
    /// Whether that key or button is holding a control down.
    bool is_holding(int device, std::string_view name) const {
        return std::ranges::any_of(holds_, [&](const Hold& hold) {
            return hold.device == device && hold.name == lower(name);
        });
    }

    /// Applies the waiting changes up to the first that would undo another.
    PlayerInput next_tick() {
        PlayerInput input{.pointer = pointer_, .stick = right_stick()};
        const Keys before = keys_;
        while (!changes_.empty() && keys_.has(changes_[0].key) == before.has(changes_[0].key)) {
            // A click belongs where it was made, though the pointer may have gone on.
            if (changes_[0].key == Key::click) input.pointer = changes_[0].pointer;
            apply_oldest_change();
        }
        input.keys = keys_;
        text_.erase(0, text_.size() - input.text.append(text_).size());
        return input;
    }

private:
    static constexpr std::string_view stick_name = "stick";

    /// A key, button or stick direction that is held.
    struct Hold {
        Key key;
        int device;
        std::string name;

        bool operator==(const Hold&) const = default;
    };
    struct Change {
        Key key;
        bool is_down;
        std::optional<Point> pointer;
    };

    /// `name` is in lower case.
    static std::optional<Key> menu_key_of(int device, std::string_view name) {
        for (const MenuButton& row : menu_buttons) {
            if (lower(device == keyboard ? row.keyboard : row.pad) == name) return row.key;
        }
        return std::nullopt;
    }

    void set(const Hold& hold, bool is_down) {
        const bool was_down = std::erase(holds_, hold) > 0;
        if (is_down) holds_.push_back(hold);
        if (toggles_.has(hold.key) && hold.name != stick_name && is_down && !was_down) {
            // The press that ends a toggle holds nothing while it lasts.
            if (latched_.has(hold.key)) holds_.pop_back();
            latched_.set(hold.key, !latched_.has(hold.key));
        }
        // The directions come in opposite pairs.
        if (is_down && hold.key <= Key::down)
            unlatch(static_cast<Key>(static_cast<int>(hold.key) ^ 1));
        note_change(hold.key);
    }

    void unlatch(Key key) {
        latched_.set(key, false);
        note_change(key);
    }

    void note_change(Key key) {
        const bool is_down = latched_.has(key) || std::ranges::count(holds_, key, &Hold::key) > 0;
        if (held_.has(key) == is_down) return;
        held_.set(key, is_down);
        if (key == rewind_key) return;
        // A backlog this long means a stall; its oldest taps are stale by now.
        constexpr std::size_t max_backlog = 64;
        if (changes_.size() == max_backlog) apply_oldest_change();
        changes_.push_back({key, is_down, pointer_});
    }

    void apply_oldest_change() {
        keys_.set(changes_.front().key, changes_.front().is_down);
        changes_.pop_front();
    }

    /// Of the first pad whose stick is out of its dead zone. It grows from 0 at that zone's edge.
    Stick right_stick() const {
        constexpr double dead_zone = 0.2;
        for (const auto& [device, lean] : right_sticks_) {
            const double length = std::hypot(lean.x, lean.y);
            const double reach = (std::min(length / axis_reach, 1.0) - dead_zone) / (1 - dead_zone);
            if (reach <= 0) continue;
            const double factor = reach * Stick::full / length;
            return {static_cast<int>(std::lround(lean.x * factor)),
                    static_cast<int>(std::lround(lean.y * factor))};
        }
        return {};
    }

    std::vector<Hold> holds_;
    std::deque<Change> changes_;  ///< That no tick has seen yet.
    Keys keys_;                   ///< As the last tick saw them.
    Keys held_;                   ///< Once all the changes are made.
    Keys toggles_;
    Keys latched_;  ///< The toggles that are on.
    std::optional<Point> pointer_;
    std::map<int, Point> right_sticks_;
    std::string text_;  ///< That no tick has seen yet.
};

}  // namespace lintel
