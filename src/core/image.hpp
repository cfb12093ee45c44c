#pragma once

#include <bit>
#include <vector>
#include "core/geometry.hpp"

namespace lintel {

static_assert(std::endian::native == std::endian::little, "a Pixel's bytes must run R, G, B, A");

/// Red in the lowest byte, alpha in the highest.
using Pixel = std::uint32_t;

constexpr Pixel rgba(unsigned red, unsigned green, unsigned blue, unsigned alpha = 255) {
    return red | green << 8U | blue << 16U | alpha << 24U;
}
constexpr unsigned channel(Pixel pixel, unsigned index) {
    return pixel >> (8 * index) & 255U;
}
constexpr unsigned alpha_of(Pixel pixel) {
    return channel(pixel, 3);
}

inline constexpr Pixel white = rgba(255, 255, 255);
inline constexpr Pixel black = rgba(0, 0, 0);

/// `a * b / 255`, rounded to the nearest.
constexpr unsigned scale_byte(unsigned a, unsigned b) {
    return (a * b + 127) / 255;
}

constexpr Pixel multiplied(Pixel a, Pixel b) {
    const auto product = [&](unsigned i) { return scale_byte(channel(a, i), channel(b, i)); };
    return rgba(product(0), product(1), product(2), product(3));
}

constexpr Pixel premultiplied(Pixel straight) {
    const unsigned alpha = alpha_of(straight);
    return alpha == 255 ? straight : multiplied(straight, rgba(alpha, alpha, alpha));
}

constexpr Pixel unpremultiplied(Pixel pixel) {
    const unsigned alpha = alpha_of(pixel);
    if (alpha == 0 || alpha == 255) return pixel;
    const auto restored = [&](unsigned i) { return (channel(pixel, i) * 255 + alpha / 2) / alpha; };
    return rgba(restored(0), restored(1), restored(2), alpha);
}

/// One premultiplied pixel laid over another.
constexpr Pixel over(Pixel top, Pixel beneath) {
    const unsigned rest = 255 - alpha_of(top);
    return top + multiplied(beneath, rgba(rest, rest, rest, rest));
}

/// Rows of pixels. Alpha is straight unless the owner says that it is premultiplied.
struct Image {
    Size size;
    std::vector<Pixel> pixels;

    Image() = default;
    explicit Image(Size extent, Pixel fill = 0) : size(extent), pixels(area(extent), fill) {}

    Rect bounds() const { return Rect::at({}, size); }
    Pixel& at(int x, int y) { return pixels[offset_in(bounds(), {x, y})]; }
    const Pixel& at(int x, int y) const { return pixels[offset_in(bounds(), {x, y})]; }

    /// A copy of `region`; what lies outside this image is transparent.
    Image cropped(Rect region) const {
        Image piece(region.size());
        const Rect inside = region.clipped(bounds());
        if (inside.empty()) return piece;
        for (int y = inside.top; y < inside.bottom; ++y) {
            std::copy_n(&at(inside.left, y), inside.width(),
                        &piece.at(inside.left - region.left, y - region.top));
        }
        return piece;
    }

    bool operator==(const Image&) const = default;
};

}  // namespace lintel
