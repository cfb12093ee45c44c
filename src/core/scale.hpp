#pragma once

#include "core/geometry.hpp"

namespace lintel {

/// Takes a measure that suits 16-pixel tiles to a game's own size. Lengths are rounded to the
/// nearest, and only zero becomes zero.
struct Scale {
    static constexpr int tile = 16;

    Fixed factor = Fixed::pixels(1);

    constexpr int operator()(int length) const {
        const std::int64_t size = length < 0 ? -std::int64_t{length} : length;
        const auto rounded = (size * factor.raw + Fixed::one / 2) >> Fixed::fraction_bits;
        return sign_of(length) * std::max(static_cast<int>(rounded), 1);
    }
    constexpr Fixed operator()(Fixed length) const { return {(*this)(length.raw)}; }
    constexpr Point operator()(Point at) const { return {(*this)(at.x), (*this)(at.y)}; }
    constexpr Size operator()(Size size) const {
        return {(*this)(size.width), (*this)(size.height)};
    }
    constexpr Rect operator()(Rect box) const {
        return {(*this)(box.left), (*this)(box.top), (*this)(box.right), (*this)(box.bottom)};
    }

    /// The length at scale 1.
    constexpr Fixed undone(Fixed length) const {
        return {static_cast<std::int32_t>(std::int64_t{length.raw} * Fixed::one / factor.raw)};
    }

    /// Rounded down, and at least 1: for text, whose strokes must keep one width.
    constexpr int whole() const { return std::max(factor.floor(), 1); }

    constexpr bool operator==(const Scale&) const = default;
};

}  // namespace lintel
