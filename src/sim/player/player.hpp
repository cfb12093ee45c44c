#pragma once

#include <optional>

#include "content/ids.hpp"
#include "sim/player/player_momentum.hpp"
#include "sim/player/player_steering.hpp"

namespace lintel {

/// The states of the hero's machine. Each has a file of its name.
enum class HeroMode : std::uint8_t {
    walking,
    pushing,
    jumping,
    hopping,
    swinging,
    charging,
    poking,
    spinning,
    lifting,
    carrying,
    throwing,
    swimming,
    diving,
    slipping,
    falling,
    recovering,
    reeling,
    dying,
};

/// What the hero remembers between ticks, beyond what every actor does.
struct HeroState {
    Keys held;
    Keys held_before;
    Steering steering;
    Point diagonal;  ///< The diagonal under way with both axes free; (0, 0) if there is none.
    Momentum momentum;

    HeroMode mode = HeroMode::walking;
    int ticks = 0;  ///< In this mode, counting the present one.
    int air_ticks = 0;
    int stroke = 0;  ///< Ticks left of one, in water.
    int boost = 0;   ///< Ticks left.
    Fixed boost_factor;
    std::optional<Serial> load;       ///< What he lifts or carries.
    std::optional<Serial> boomerang;  ///< The last that he threw.

    Rect body_before;  ///< As the tick began, so that nothing he passes is missed.
    /// The way he faced on arriving, for as long as he is still on a door.
    std::optional<Facing> arrived_facing;
    bool wants_respawn_point = false;

    bool pressed(Key key) const { return held.has(key) && !held_before.has(key); }
    /// Nothing can reach him, and no door takes him.
    bool is_out_of_play() const {
        return mode == HeroMode::hopping || mode == HeroMode::falling || mode == HeroMode::dying;
    }
};

}  // namespace lintel
