#pragma once

#include <optional>
#include "content/ids.hpp"
#include "content/rules.hpp"
#include "core/direction.hpp"
#include "lintel/keys.hpp"

namespace lintel {

/// Turns held keys into a direction and a facing, remembering which key came first.
struct Steering {
    Point direction;                ///< -1, 0 or 1 on each axis: the keys that count.
    bool horizontal_leads = false;  ///< Whether the horizontal key is the earlier of the two.

    void update(Keys keys, const Rules& rules);
    Facing facing(Facing current, const Rules& rules) const;

    Facing horizontal() const { return direction.x < 0 ? Facing::left : Facing::right; }
    Facing vertical() const { return direction.y < 0 ? Facing::up : Facing::down; }
    std::optional<Heading> heading() const {
        return is_idle() ? std::nullopt : std::optional(Heading::toward(direction));
    }
    /// Unset unless exactly one key counts.
    std::optional<Facing> straight() const {
        return is_idle() || is_diagonal() ? std::nullopt : std::optional(facing_toward(direction));
    }
    bool is_diagonal() const { return direction.x != 0 && direction.y != 0; }
    bool is_idle() const { return direction == Point{}; }
};

/// The hero's course where he cannot stop or turn at once: on ice, in water and in the air.
struct Momentum {
    Heading heading;
    Fixed speed;

    /// One adjustment toward the way that the keys point, or toward rest with no keys.
    void adjust(std::optional<Heading> wanted, Fixed top_speed);
};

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
    std::optional<ActorId> load;       ///< What he lifts or carries.
    std::optional<ActorId> boomerang;  ///< The last that he threw.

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
