#include "sim/player.hpp"

#include <cstdlib>

namespace lintel {
namespace {

Point counted_direction(Keys keys, OppositeKeysRule rule) {
    const auto both = [&](Key a, Key b) { return keys.has(a) && keys.has(b); };
    if (rule == OppositeKeysRule::cancel &&
        (both(Key::left, Key::right) || both(Key::up, Key::down))) {
        return {};
    }
    const auto axis = [&](Key winner, Key loser) {
        if (keys.has(winner)) return -1;
        return keys.has(loser) ? 1 : 0;
    };
    return {axis(Key::left, Key::right), axis(Key::up, Key::down)};
}

}  // namespace

void Steering::update(Keys keys, const Rules& rules) {
    const Point before = direction;
    direction = counted_direction(keys, rules.opposite_keys);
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

void Momentum::adjust(std::optional<Heading> wanted, Fixed top_speed) {
    constexpr Fixed notch{32};
    int gain = -1;
    if (wanted) {
        if (speed.raw == 0) heading = *wanted;
        const int turn = heading.turn_to(*wanted);
        const int gap = std::abs(turn);
        heading = gap >= 15 ? wanted->reversed() : heading.turned(sign_of(turn));
        if (gap <= 11) gain = gap <= 4 ? 1 : 0;
    }
    speed = std::clamp(speed + notch * gain, Fixed{}, top_speed);
}

}  // namespace lintel
