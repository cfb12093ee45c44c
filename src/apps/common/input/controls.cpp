#include "apps/common/input/controls.hpp"

#include <algorithm>
#include "core/text.hpp"

namespace lintel {

bool Controls::press(int device, const Bindings& bindings, std::string_view name, bool is_down) {
    if (name.empty()) return false;
    const std::string pressed = lower(name);
    std::optional<Key> key;
    for (std::size_t control = 0; control < bindings.size(); ++control) {
        for (const std::string& bound : bindings[control]) {
            if (lower(bound) == pressed) key = static_cast<Key>(control);
        }
    }
    if (is_down && key) set({*key, device, pressed}, true);
    // It may have been bound to something else when it went down.
    const auto held = std::find_if(holds_.begin(), holds_.end(), [&](const Hold& hold) {
        return hold.device == device && hold.name == pressed;
    });
    if (!is_down && held != holds_.end()) set(Hold(*held), false);
    return key.has_value();
}

void Controls::move_stick(int device, bool is_horizontal, int amount) {
    // A stick releases nearer its centre than it engages, so that it does not chatter.
    constexpr int engages_at = 32767 * 2 / 5;
    constexpr int releases_at = 32767 * 3 / 10;
    const auto lean = [&](Key key, int toward) {
        const Hold hold{key, device, "stick"};
        set(hold, toward > (holds_.contains(hold) ? releases_at : engages_at));
    };
    lean(is_horizontal ? Key::left : Key::up, -amount);
    lean(is_horizontal ? Key::right : Key::down, amount);
}

void Controls::release(int device) {
    for (const Hold& hold : std::set(holds_)) {
        if (hold.device == device) set(hold, false);
    }
}

bool Controls::is_held(Key key) const {
    return std::any_of(holds_.begin(), holds_.end(),
                       [&](const Hold& hold) { return hold.key == key; });
}

Keys Controls::next_tick() {
    const Keys before = keys_;
    while (!changes_.empty() && keys_.has(changes_[0].first) == before.has(changes_[0].first))
        apply_oldest_change();
    return keys_;
}

void Controls::set(const Hold& hold, bool is_down) {
    const bool was_held = is_held(hold.key);
    if (is_down) {
        holds_.insert(hold);
    } else {
        holds_.erase(hold);
    }
    if (is_held(hold.key) == was_held || hold.key == rewind_key) return;
    // A backlog this long means a stall; its oldest taps are stale by now.
    constexpr std::size_t max_backlog = 64;
    if (changes_.size() == max_backlog) apply_oldest_change();
    changes_.emplace_back(hold.key, !was_held);
}

void Controls::apply_oldest_change() {
    keys_.set(changes_.front().first, changes_.front().second);
    changes_.pop_front();
}

}  // namespace lintel
