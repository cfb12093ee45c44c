#include "sim/player/player_momentum.hpp"

#include <cstdlib>

namespace lintel {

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
