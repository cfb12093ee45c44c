#pragma once

#include "sim/actor.hpp"

namespace lintel {

/// Ticks in which a walker is known only to go straight on or to rest, meeting no wall or terrain.
/// It holds all that those ticks and their drawing need, in a quarter of an `Actor`'s memory. A run
/// just saves work, so it is no part of the state.
struct alignas(32) Run {
    enum class Gait : std::uint8_t {
        marching,
        wandering,  ///< Each tick also counts `think_ticks` down.
        /// Likewise, and it takes whole steps. The fraction of the run's position is its
        /// `step_credit`.
        chasing,
    };

    FixedPoint end;      ///< Where it is once it has coasted.
    std::int16_t x = 0;  ///< In 256ths of a pixel, each tick.
    std::int16_t y = 0;
    std::uint8_t length = 0;  ///< In ticks; 0 for no run.
    std::uint8_t ticks = 0;   ///< That are left once it has coasted.
    Gait gait = Gait::marching;
    /// Its picture alone shows it, since it neither flies nor wades; and its box is its footing.
    bool is_plain = false;

    // As in its actor.
    std::uint16_t width = 0;
    std::uint16_t height = 0;
    ClipId clip = ClipId::none;
    std::uint32_t pose_since = 0;
    std::int8_t z = 0;
    Facing facing = Facing::down;
    bool solid = false;

    FixedPoint position(int steps_to_coast) const {
        return end + FixedPoint{{-x * steps_to_coast}, {-y * steps_to_coast}};
    }
    Rect body_at(Point foot) const { return Rect::standing_on(foot, {width, height}); }
};
static_assert(sizeof(Run) == 32);

}  // namespace lintel
