#pragma once

#include <compare>

#include "core/geometry.hpp"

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
int round_pixel(double value);
Point round_pixel(Vector vector);

struct Affine {
    Vector x_axis{1, 0};
    Vector y_axis{0, 1};
    Vector origin;

    static Affine shift(Vector by) { return {.origin = by}; }
    static Affine scale(Vector by) { return {{by.x, 0}, {0, by.y}, {}}; }
    static Affine swap_axes() { return {{0, 1}, {1, 0}, {}}; }
    /// Clockwise, about (0, 0).
    static Affine turn(double degrees);

    Vector operator()(Vector point) const { return x_axis * point.x + y_axis * point.y + origin; }
    /// `first`, and then this.
    Affine operator*(const Affine& first) const;

    double determinant() const { return x_axis.x * y_axis.y - x_axis.y * y_axis.x; }
    /// Whether it squashes everything into a line, and so has no inverse.
    bool is_flat() const;
    Affine inverse() const;

    /// Whether rectangles stay parallel to the axes.
    bool keeps_axes() const;
    /// Whether, besides, each pixel stays one pixel.
    bool keeps_pixels() const;

    auto operator<=>(const Affine&) const = default;
};

/// The least and greatest coordinates of something.
struct Extent {
    Vector low;
    Vector high;

    /// Of the rectangle from (0, 0) to `size`, once placed.
    static Extent of(Vector size, const Affine& placement);

    void include(Vector point);
    Vector bottom_centre() const { return {(low.x + high.x) / 2, high.y}; }
    Rect rounded() const;
};

}  // namespace lintel::doc
