#pragma once

#include <cmath>
#include <numbers>
#include "core/geometry.hpp"
#include "schema/limits.hpp"

// Editors place things with fractions. These use only the operations that IEEE 754 rounds the same
// way everywhere, so a map cooks to the same bits on every machine.
namespace lintel::doc {

struct Vector {
    double x = 0;
    double y = 0;

    static Vector of(Point point) {
        return {static_cast<double>(point.x), static_cast<double>(point.y)};
    }
    static Vector of(Size size) { return of(Point{size.width, size.height}); }

    Vector operator+(Vector other) const { return {x + other.x, y + other.y}; }
    Vector operator-(Vector other) const { return {x - other.x, y - other.y}; }
    Vector operator*(double factor) const { return {x * factor, y * factor}; }
    Vector operator*(Vector other) const { return {x * other.x, y * other.y}; }
    auto operator<=>(const Vector&) const = default;
};

/// The nearest whole pixel, halves going up; far-off values stop at the edge of the world.
inline int round_pixel(double value) {
    constexpr double edge = 2.0 * farthest_pixel;
    return std::isnan(value) ? 0
                             : static_cast<int>(std::clamp(std::floor(value + 0.5), -edge, edge));
}

inline Point round_pixel(Vector vector) {
    return {round_pixel(vector.x), round_pixel(vector.y)};
}

/// Cosine and sine of up to a quarter turn, by their series: the C library's differ by machine.
/// `portable_sin` rounds its last bit differently, which could move pixels of turned objects.
inline Vector unit_vector(double radians) {
    Vector sum;
    Vector term{1, 0};
    for (int power = 1; power <= 24; ++power) {
        sum = sum + term;
        term = Vector{-term.y, term.x} * (radians / power);
    }
    return sum;
}

struct Affine {
    Vector x_axis{1, 0};
    Vector y_axis{0, 1};
    Vector origin;

    static Affine shift(Vector by) { return {.origin = by}; }
    static Affine scale(Vector by) { return {{by.x, 0}, {0, by.y}, {}}; }
    static Affine swap_axes() { return {{0, 1}, {1, 0}, {}}; }
    /// Clockwise, about (0, 0).
    static Affine turn(double degrees) {
        if (degrees == 0) return {};
        const double within_turn = std::fmod(std::fmod(degrees, 360) + 360, 360);
        const int quarters = static_cast<int>(within_turn / 90);
        Vector along = unit_vector((within_turn - quarters * 90) * std::numbers::pi / 180);
        for (int quarter = 0; quarter < quarters; ++quarter) along = {-along.y, along.x};
        return {along, {-along.y, along.x}, {}};
    }

    Vector operator()(Vector point) const { return x_axis * point.x + y_axis * point.y + origin; }
    /// `first`, and then this.
    Affine operator*(const Affine& first) const {
        const Affine linear{x_axis, y_axis, {}};
        return {linear(first.x_axis), linear(first.y_axis), (*this)(first.origin)};
    }

    double determinant() const { return x_axis.x * y_axis.y - x_axis.y * y_axis.x; }
    /// Whether it squashes everything into a line, and so has no inverse.
    bool is_flat() const { return std::abs(determinant()) < 1e-12; }
    Affine inverse() const {
        const double divisor = determinant();
        const Affine linear{{y_axis.y / divisor, -x_axis.y / divisor},
                            {-y_axis.x / divisor, x_axis.x / divisor},
                            {}};
        return linear * shift(origin * -1);
    }

    /// Whether rectangles stay parallel to the axes.
    bool keeps_axes() const {
        return (x_axis.y == 0 && y_axis.x == 0) || (x_axis.x == 0 && y_axis.y == 0);
    }
    /// Whether, besides, each pixel stays one pixel.
    bool keeps_pixels() const {
        return keeps_axes() && std::abs(x_axis.x + x_axis.y) == 1 &&
               std::abs(y_axis.x + y_axis.y) == 1;
    }

    auto operator<=>(const Affine&) const = default;
};

/// The least and greatest coordinates of something.
struct Extent {
    Vector low;
    Vector high;

    /// Of the rectangle from (0, 0) to `size`, once placed.
    static Extent of(Vector size, const Affine& placement) {
        Extent extent{placement.origin, placement.origin};
        for (const Vector corner : {Vector{size.x, 0}, Vector{0, size.y}, size}) {
            extent.include(placement(corner));
        }
        return extent;
    }

    void include(Vector point) {
        low = {std::min(low.x, point.x), std::min(low.y, point.y)};
        high = {std::max(high.x, point.x), std::max(high.y, point.y)};
    }
    Vector bottom_centre() const { return {(low.x + high.x) / 2, high.y}; }
    Rect rounded() const {
        return {round_pixel(low.x), round_pixel(low.y), round_pixel(high.x), round_pixel(high.y)};
    }
};

}  // namespace lintel::doc
