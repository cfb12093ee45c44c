#pragma once

#include <compare>
#include <cstdint>

#include "core/geometry.hpp"

namespace lintel {

/// A length in 24.8 fixed point: the only fractions that the simulation knows.
struct Fixed {
    static constexpr int fraction_bits = 8;
    static constexpr std::int32_t one = 1 << fraction_bits;

    std::int32_t raw = 0;

    static constexpr Fixed pixels(int whole) { return {whole * one}; }

    /// Whole pixels, rounded down.
    constexpr int floor() const { return raw >> fraction_bits; }
    constexpr int ceil() const { return (raw + one - 1) >> fraction_bits; }
    constexpr Fixed abs() const { return {raw < 0 ? -raw : raw}; }
    constexpr int fraction() const { return raw & (one - 1); }

    constexpr Fixed operator+(Fixed other) const { return {raw + other.raw}; }
    constexpr Fixed operator-(Fixed other) const { return {raw - other.raw}; }
    constexpr Fixed operator*(int factor) const { return {raw * factor}; }
    constexpr Fixed operator*(Fixed factor) const {
        return {static_cast<std::int32_t>((std::int64_t{raw} * factor.raw) >> fraction_bits)};
    }
    constexpr auto operator<=>(const Fixed&) const = default;
};

struct FixedPoint {
    Fixed x;
    Fixed y;

    static constexpr FixedPoint pixels(Point whole) {
        return {Fixed::pixels(whole.x), Fixed::pixels(whole.y)};
    }
    constexpr Point floor() const { return {x.floor(), y.floor()}; }
    constexpr FixedPoint operator+(FixedPoint other) const { return {x + other.x, y + other.y}; }
    constexpr bool operator==(const FixedPoint&) const = default;
};

}  // namespace lintel
