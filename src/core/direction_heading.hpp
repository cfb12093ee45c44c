#pragma once

#include "core/direction.hpp"
#include "core/geometry_fixed.hpp"

namespace lintel {

/// One of 32 directions, clockwise from up.
struct Heading {
    static constexpr int count = 32;

    int steps = 0;

    static constexpr Heading of(Facing facing) { return {static_cast<int>(facing) * count / 4}; }
    /// The nearest to the direction of `delta`; down if it has none.
    static Heading toward(Point delta);

    constexpr Heading turned(int by) const { return {(steps + by) & (count - 1)}; }
    constexpr Heading reversed() const { return turned(count / 2); }
    /// The shortest turn to `other`, from -16 to 15; clockwise is positive.
    constexpr int turn_to(Heading other) const {
        return ((other.steps - steps + count / 2) & (count - 1)) - count / 2;
    }
    constexpr Facing nearest_facing() const { return all_facings[turned(4).steps / 8]; }

    /// Each axis is cut toward zero.
    FixedPoint velocity(Fixed speed) const;

    constexpr bool operator==(const Heading&) const = default;
};

}  // namespace lintel
