#pragma once

#include <cstdint>

namespace lintel {

/// The fixed rate of the simulation.
inline constexpr int ticks_per_second = 60;

/// A position in map pixels; y grows downward.
struct Point {
    int x = 0;
    int y = 0;
    constexpr bool operator==(const Point&) const = default;
};

/// An extent in pixels.
struct Size {
    int width = 0;
    int height = 0;
    constexpr bool operator==(const Size&) const = default;
};

/// Where an actor stands: the bottom centre of its box, and its floor.
struct Spot {
    int x = 0;
    int y = 0;
    int z = 0;
};

/// The four ways to look, in clockwise order.
enum class Facing : std::uint8_t { up, right, down, left };

}  // namespace lintel
