#pragma once

#include <algorithm>
#include <compare>
#include "lintel/space.hpp"

namespace lintel {

constexpr Point operator+(Point a, Point b) {
    return {a.x + b.x, a.y + b.y};
}
constexpr Point operator-(Point a, Point b) {
    return {a.x - b.x, a.y - b.y};
}
constexpr Point operator-(Point a) {
    return {-a.x, -a.y};
}
constexpr Point operator*(Point a, int factor) {
    return {a.x * factor, a.y * factor};
}

constexpr int sign_of(int value) {
    return (value > 0 ? 1 : 0) - (value < 0 ? 1 : 0);
}

constexpr std::int64_t area(Size size) {
    return std::int64_t{size.width} * size.height;
}

constexpr std::int64_t squared_distance(Point a, Point b) {
    const std::int64_t dx = a.x - b.x;
    const std::int64_t dy = a.y - b.y;
    return dx * dx + dy * dy;
}

/// Division that rounds down for negative numbers too. The divisor is positive.
constexpr int floor_div(int value, int divisor) {
    return value / divisor - (value % divisor < 0 ? 1 : 0);
}
constexpr int ceil_div(int value, int divisor) {
    return -floor_div(-value, divisor);
}

/// Includes its top and left edges, not its bottom and right.
struct Rect {
    int left = 0;
    int top = 0;
    int right = 0;
    int bottom = 0;

    static constexpr Rect at(Point corner, Size size) {
        return {corner.x, corner.y, corner.x + size.width, corner.y + size.height};
    }
    /// The box whose bottom centre is `foot`.
    static constexpr Rect standing_on(Point foot, Size size) {
        return at({foot.x - size.width / 2, foot.y - size.height}, size);
    }

    static constexpr Rect around(Point centre, Size half) {
        return {centre.x - half.width, centre.y - half.height, centre.x + half.width,
                centre.y + half.height};
    }
    static constexpr Rect pixel(Point point) { return at(point, {1, 1}); }

    constexpr int width() const { return right - left; }
    constexpr int height() const { return bottom - top; }
    constexpr Size size() const { return {width(), height()}; }
    constexpr Point corner() const { return {left, top}; }
    constexpr Point centre() const { return {left + width() / 2, top + height() / 2}; }
    constexpr bool empty() const { return right <= left || bottom <= top; }

    constexpr Rect moved(Point by) const {
        return {left + by.x, top + by.y, right + by.x, bottom + by.y};
    }
    constexpr Rect grown(int margin) const {
        return {left - margin, top - margin, right + margin, bottom + margin};
    }
    [[gnu::always_inline]] constexpr Rect clipped(Rect to) const {
        return {std::max(left, to.left), std::max(top, to.top), std::min(right, to.right),
                std::min(bottom, to.bottom)};
    }
    constexpr Rect united(Rect other) const {
        if (other.empty()) return *this;
        if (empty()) return other;
        return {std::min(left, other.left), std::min(top, other.top), std::max(right, other.right),
                std::max(bottom, other.bottom)};
    }

    [[gnu::always_inline]] constexpr bool overlaps(Rect other) const {
        return !clipped(other).empty();
    }
    constexpr bool contains(Rect other) const {
        return other.left >= left && other.top >= top && other.right <= right &&
               other.bottom <= bottom;
    }
    constexpr bool contains(Point point) const { return contains(at(point, {1, 1})); }

    /// The pixel of this rectangle that is nearest to `point`.
    constexpr Point nearest_to(Point point) const {
        return {std::clamp(point.x, left, right - 1), std::clamp(point.y, top, bottom - 1)};
    }

    constexpr bool operator==(const Rect&) const = default;
};

/// The anchors at which something covering `reach`, relative to its anchor, overlaps `target`.
constexpr Rect anchors_touching(Rect target, Rect reach) {
    return {target.left - reach.right + 1, target.top - reach.bottom + 1, target.right - reach.left,
            target.bottom - reach.top};
}

/// The cells, of a grid that starts at (0, 0), that `pixels` overlaps.
constexpr Rect cells_under(Rect pixels, Size cell) {
    return {floor_div(pixels.left, cell.width), floor_div(pixels.top, cell.height),
            ceil_div(pixels.right, cell.width), ceil_div(pixels.bottom, cell.height)};
}

constexpr Rect pixels_of(Rect cells, Size cell) {
    return {cells.left * cell.width, cells.top * cell.height, cells.right * cell.width,
            cells.bottom * cell.height};
}

/// The position of `point` in a row-by-row array that covers `bounds`.
constexpr std::size_t offset_in(Rect bounds, Point point) {
    return static_cast<std::size_t>(point.y - bounds.top) * bounds.width() + point.x - bounds.left;
}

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
