#pragma once

#include <cmath>
#include <deque>
#include "core/text.hpp"
#include "lintel/input.hpp"
#include "save/options.hpp"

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

    /// A key or button, by its name in any letter case. Returns whether it is bound to anything.
    bool press(int device, const Content& content, const Preferences& preferences,
               std::string_view name, bool is_down) {
        if (name.empty()) return false;
        const std::string pressed = lower(name);
        bool is_bound = false;
        for (const auto& [control, buttons] : preferences.in_force(content, kind_of(device))) {
            if (std::ranges::count(buttons, pressed, lower) == 0) continue;
            is_bound = true;
            if (is_down) set({content.controls.find(control)->id, device, pressed}, true);
        }
        // It may have been bound to something else when it went down.
        for (const Hold& hold : std::vector(holds_)) {
            if (!is_down && hold.device == device && hold.name == pressed) set(hold, false);
        }
        return is_bound;
    }

    /// Presses or releases a control directly, whatever is bound to it.
    void press_control(int device, Key key, bool is_down) { set({key, device, ""}, is_down); }

    /// The left stick. `amount` is from -32768, which is left or up, to 32767.
    void move_stick(int device, bool is_horizontal, int amount) {
        // A stick releases nearer its centre than it engages, so that it does not chatter.
        constexpr int engages_at = axis_reach * 2 / 5;
        constexpr int releases_at = axis_reach * 3 / 10;
        const auto lean = [&](Key key, int toward) {
            const Hold hold{key, device, "stick"};
            set(hold, toward > (std::ranges::count(holds_, hold) > 0 ? releases_at : engages_at));
        };
        lean(is_horizontal ? Key::left : Key::up, -amount);
        lean(is_horizontal ? Key::right : Key::down, amount);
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

    /// Lets go of all that a device holds.
    void release(int device) {
        for (const Hold& hold : std::vector(holds_)) {
            if (hold.device == device) set(hold, false);
        }
        right_sticks_.erase(device);
    }

    bool is_held(Key key) const { return std::ranges::count(holds_, key, &Hold::key) > 0; }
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
            if (changes_[0].key == Key::click && changes_[0].is_down)
                input.pointer = changes_[0].pointer;
            apply_oldest_change();
        }
        input.keys = keys_;
        text_.erase(0, text_.size() - input.text.append(text_).size());
        return input;
    }

private:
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

    void set(const Hold& hold, bool is_down) {
        const bool was_held = is_held(hold.key);
        std::erase(holds_, hold);
        if (is_down) holds_.push_back(hold);
        if (is_held(hold.key) == was_held || hold.key == rewind_key) return;
        // A backlog this long means a stall; its oldest taps are stale by now.
        constexpr std::size_t max_backlog = 64;
        if (changes_.size() == max_backlog) apply_oldest_change();
        changes_.push_back({hold.key, !was_held, pointer_});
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
    Keys keys_;
    std::optional<Point> pointer_;
    std::map<int, Point> right_sticks_;
    std::string text_;  ///< That no tick has seen yet.
};

}  // namespace lintel
