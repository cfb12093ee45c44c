#pragma once

#include <optional>

#include "content/rules.hpp"
#include "core/direction_heading.hpp"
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

}  // namespace lintel
