#include "apps/common/input/controls.hpp"

#include <algorithm>

#include "core/text.hpp"

namespace lintel {
namespace {

// A stick lets go nearer its centre than it takes hold, so that it does not chatter.
constexpr int stick_reach = 32767;
constexpr int stick_takes_hold = stick_reach * 2 / 5;
constexpr int stick_lets_go = stick_reach * 3 / 10;

}  // namespace

void Controls::use(const Preferences& preferences) {
    by_key_.clear();
    by_button_.clear();
    for (std::size_t control = 0; control < control_names.size(); ++control) {
        const auto key = static_cast<Key>(control);
        for (const std::string& name : preferences.keyboard[control]) by_key_[lower(name)] = key;
        for (const std::string& name : preferences.pad[control]) by_button_[lower(name)] = key;
    }
    by_key_.erase("");
}

bool Controls::press_key(std::string_view name, bool is_down) {
    return press(by_key_, keyboard, lower(name), is_down);
}

void Controls::press_button(int device, std::string_view name, bool is_down) {
    press(by_button_, device, lower(name), is_down);
}

void Controls::press_control(int device, std::size_t control, bool is_down) {
    if (control < control_names.size()) set({static_cast<Key>(control), device, ""}, is_down);
}

void Controls::move_stick(int device, bool is_horizontal, int amount) {
    const auto lean = [&](Key key, int toward) {
        const Hold hold{key, device, "stick"};
        set(hold, toward > (holds_.contains(hold) ? stick_lets_go : stick_takes_hold));
    };
    lean(is_horizontal ? Key::left : Key::up, -amount);
    lean(is_horizontal ? Key::right : Key::down, amount);
}

void Controls::release(int device) {
    for (const Hold& hold : std::set(holds_)) {
        if (hold.device == device) set(hold, false);
    }
}

bool Controls::press(const KeysByName& bound, int device, const std::string& name, bool is_down) {
    const auto key = bound.find(name);
    if (is_down && key != bound.end()) set({key->second, device, name}, true);
    // It may have been bound to something else when it went down.
    const auto held = std::find_if(holds_.begin(), holds_.end(), [&](const Hold& hold) {
        return hold.device == device && hold.name == name;
    });
    if (!is_down && held != holds_.end()) set(Hold(*held), false);
    return key != bound.end();
}

void Controls::set(const Hold& hold, bool held) {
    const bool was_held = is_held(hold.key);
    if (held) {
        holds_.insert(hold);
    } else {
        holds_.erase(hold);
    }
    if (is_held(hold.key) != was_held && hold.key != rewind_key) queue_.push(hold.key, !was_held);
}

bool Controls::is_held(Key key) const {
    return std::any_of(holds_.begin(), holds_.end(),
                       [&](const Hold& hold) { return hold.key == key; });
}

}  // namespace lintel
