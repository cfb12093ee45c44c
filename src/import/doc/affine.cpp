#include "import/doc/affine.hpp"

#include <cmath>
#include <numbers>

#include "content/map.hpp"

namespace lintel::doc {
namespace {

/// Cosine and sine of up to a quarter turn, by their series: the C library's differ by machine.
Vector unit_vector(double radians) {
    Vector sum;
    Vector term{1, 0};
    for (int power = 1; power <= 24; ++power) {
        sum = sum + term;
        term = Vector{-term.y, term.x} * (radians / power);
    }
    return sum;
}

}  // namespace

int round_pixel(double value) {
    constexpr double edge = 2.0 * farthest_pixel;
    return std::isnan(value) ? 0
                             : static_cast<int>(std::clamp(std::floor(value + 0.5), -edge, edge));
}

Point round_pixel(Vector vector) {
    return {round_pixel(vector.x), round_pixel(vector.y)};
}

Affine Affine::turn(double degrees) {
    if (degrees == 0) return {};
    const double within_turn = std::fmod(std::fmod(degrees, 360) + 360, 360);
    const int quarters = static_cast<int>(within_turn / 90);
    Vector along = unit_vector((within_turn - quarters * 90) * std::numbers::pi / 180);
    for (int quarter = 0; quarter < quarters; ++quarter) along = {-along.y, along.x};
    return {along, {-along.y, along.x}, {}};
}

Affine Affine::operator*(const Affine& first) const {
    const Affine linear{x_axis, y_axis, {}};
    return {linear(first.x_axis), linear(first.y_axis), (*this)(first.origin)};
}

bool Affine::is_flat() const {
    return std::abs(determinant()) < 1e-12;
}

Affine Affine::inverse() const {
    const double divisor = determinant();
    const Affine linear{
        {y_axis.y / divisor, -x_axis.y / divisor}, {-y_axis.x / divisor, x_axis.x / divisor}, {}};
    return linear * shift(origin * -1);
}

bool Affine::keeps_axes() const {
    return (x_axis.y == 0 && y_axis.x == 0) || (x_axis.x == 0 && y_axis.y == 0);
}

bool Affine::keeps_pixels() const {
    return keeps_axes() && std::abs(x_axis.x + x_axis.y) == 1 && std::abs(y_axis.x + y_axis.y) == 1;
}

Extent Extent::of(Vector size, const Affine& placement) {
    Extent extent{placement.origin, placement.origin};
    for (const Vector corner : {Vector{size.x, 0}, Vector{0, size.y}, size}) {
        extent.include(placement(corner));
    }
    return extent;
}

void Extent::include(Vector point) {
    low = {std::min(low.x, point.x), std::min(low.y, point.y)};
    high = {std::max(high.x, point.x), std::max(high.y, point.y)};
}

Rect Extent::rounded() const {
    return {round_pixel(low.x), round_pixel(low.y), round_pixel(high.x), round_pixel(high.y)};
}

}  // namespace lintel::doc
