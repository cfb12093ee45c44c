#pragma once

#include <array>
#include <string_view>
#include "core/geometry.hpp"

namespace lintel {

inline constexpr std::array<Facing, 4> all_facings{Facing::up, Facing::right, Facing::down,
                                                   Facing::left};
inline constexpr std::array<std::string_view, 4> facing_names{"up", "right", "down", "left"};

constexpr std::string_view name_of(Facing facing) {
    return facing_names[static_cast<int>(facing)];
}
constexpr Facing clockwise(Facing facing) {
    return all_facings[(static_cast<int>(facing) + 1) % 4];
}
constexpr Facing opposite(Facing facing) {
    return clockwise(clockwise(facing));
}
constexpr bool is_horizontal(Facing facing) {
    return facing == Facing::left || facing == Facing::right;
}

/// One pixel that way.
constexpr Point step_toward(Facing facing) {
    constexpr std::array<Point, 4> steps{{{0, -1}, {1, 0}, {0, 1}, {-1, 0}}};
    return steps[static_cast<int>(facing)];
}

/// The way that `delta` mostly points; the horizontal one on a tie.
constexpr Facing facing_toward(Point delta) {
    if (std::max(delta.x, -delta.x) >= std::max(delta.y, -delta.y))
        return delta.x < 0 ? Facing::left : Facing::right;
    return delta.y < 0 ? Facing::up : Facing::down;
}

/// How far `delta` goes that way.
constexpr int extent_toward(Point delta, Facing way) {
    return delta.x * step_toward(way).x + delta.y * step_toward(way).y;
}

/// The free pixels between the side of `from` that faces that way and the near side of `to`.
constexpr int gap_between(Rect from, Rect to, Facing way) {
    switch (way) {
        case Facing::up: return from.top - to.bottom;
        case Facing::right: return to.left - from.right;
        case Facing::down: return to.top - from.bottom;
        case Facing::left: return from.left - to.right;
    }
    return 0;
}

/// The ground that `box` newly covers on moving `distance` pixels that way.
constexpr Rect ground_ahead(Rect box, Facing way, int distance) {
    switch (way) {
        case Facing::up: return {box.left, box.top - distance, box.right, box.top};
        case Facing::right: return {box.right, box.top, box.right + distance, box.bottom};
        case Facing::down: return {box.left, box.bottom, box.right, box.bottom + distance};
        case Facing::left: return {box.left - distance, box.top, box.left, box.bottom};
    }
    return {};
}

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

    /// Each axis is rounded toward zero.
    FixedPoint velocity(Fixed speed) const;

    constexpr bool operator==(const Heading&) const = default;
};

}  // namespace lintel
