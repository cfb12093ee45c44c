#include "sim/player.hpp"

#include <cstdlib>

namespace lintel {

void Steering::update(Keys keys, const Rules& rules) {
    const Point before = direction;
    const Point back{keys.has(Key::left) ? 1 : 0, keys.has(Key::up) ? 1 : 0};
    const Point forth{keys.has(Key::right) ? 1 : 0, keys.has(Key::down) ? 1 : 0};
    // Of opposite keys, left and up win, unless the rule is that he stands still.
    direction = {back.x == 1 ? -1 : forth.x, back.y == 1 ? -1 : forth.y};
    const bool has_opposites = back.x + forth.x == 2 || back.y + forth.y == 2;
    if (has_opposites && rules.opposite_keys == OppositeKeysRule::cancel) direction = {};
    if (!is_diagonal()) {
        horizontal_leads = direction.x != 0;
    } else if (direction.y != before.y) {
        horizontal_leads = true;  // The horizontal key is older, or came on the same tick.
    } else if (direction.x != before.x) {
        horizontal_leads = false;
    }
}

Facing Steering::facing(Facing current, const Rules& rules) const {
    if (is_idle()) return current;
    if (rules.facing == FacingRule::keep && is_diagonal()) {
        if (current == horizontal() || current == vertical()) return current;
        return direction.x == direction.y ? horizontal() : vertical();
    }
    return horizontal_leads ? horizontal() : vertical();
}

void Momentum::adjust(std::optional<Heading> wanted, Fixed top_speed, Scale scale) {
    const Fixed notch = scale(Fixed{32});
    int gain = -1;
    if (wanted) {
        if (speed.raw == 0) heading = *wanted;
        const int turn = heading.turn_to(*wanted);
        const int gap = std::abs(turn);  // In 32nds of a turn. A sharp one costs speed.
        heading = gap >= 15 ? wanted->reversed() : heading.turned(sign_of(turn));
        if (gap <= 11) gain = gap <= 4 ? 1 : 0;
    }
    speed = std::clamp(speed + notch * gain, Fixed{}, top_speed);
}

}  // namespace lintel
