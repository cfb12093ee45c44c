#include <cmath>
#include "import/aseprite/document.hpp"

namespace lintel::aseprite {
namespace {

constexpr unsigned alpha_index = 3;

/// A channel, signed for the arithmetic below.
int level(Pixel pixel, unsigned index) {
    return static_cast<int>(channel(pixel, index));
}

template <typename LevelOf>
Pixel pixel_from(LevelOf level_of, int alpha) {
    return rgba(level_of(0), level_of(1), level_of(2), alpha);
}

/// `a * b / 255`. Unlike `scale_byte` it takes a negative `a`, and rounds that as Aseprite does.
int multiply(int a, int b) {
    const int biased = a * b + 128;
    return (biased + (biased >> 8)) >> 8;
}

/// `a / b` where 255 stands for 1, and no more than 1.
int divide(int a, int b) {
    if (a == 0) return 0;
    return a >= b ? 255 : (a * 255 + b / 2) / b;
}

int screen(int back, int top) {
    return back + top - multiply(back, top);
}

int hard_light(int back, int top) {
    return top < 128 ? multiply(back, 2 * top) : screen(back, 2 * top - 255);
}

int soft_light(int back_level, int top_level) {
    const double back = back_level / 255.0;
    const double top = top_level / 255.0;
    const double lightest = back <= 0.25 ? ((16 * back - 12) * back + 4) * back : std::sqrt(back);
    const double lit = top <= 0.5 ? back - (1 - 2 * top) * back * (1 - back)
                                  : back + (2 * top - 1) * (lightest - back);
    return static_cast<int>(std::floor(lit * 255 + 0.5));
}

int blend_channel(BlendMode mode, int back, int top) {
    switch (mode) {
        case BlendMode::multiply: return multiply(back, top);
        case BlendMode::screen: return screen(back, top);
        case BlendMode::overlay: return hard_light(top, back);
        case BlendMode::darken: return std::min(back, top);
        case BlendMode::lighten: return std::max(back, top);
        case BlendMode::colour_dodge: return divide(back, 255 - top);
        case BlendMode::colour_burn: return 255 - divide(255 - back, top);
        case BlendMode::hard_light: return hard_light(back, top);
        case BlendMode::soft_light: return soft_light(back, top);
        case BlendMode::difference: return std::abs(back - top);
        case BlendMode::exclusion: return back + top - 2 * multiply(back, top);
        case BlendMode::addition: return std::min(back + top, 255);
        case BlendMode::subtract: return std::max(back - top, 0);
        case BlendMode::divide: return divide(back, top);
        default: return top;
    }
}

/// Red, green and blue from 0 to 1, for the modes that mix a colour as a whole. The formulas are
/// those of the W3C's "Compositing and Blending".
using Colour = std::array<double, 3>;

Colour colour_of(Pixel pixel) {
    return {level(pixel, 0) / 255.0, level(pixel, 1) / 255.0, level(pixel, 2) / 255.0};
}

double luminosity_of(const Colour& colour) {
    return 0.3 * colour[0] + 0.59 * colour[1] + 0.11 * colour[2];
}

Colour with_saturation_of(const Colour& colour, Pixel other) {
    const auto [low, high] = std::ranges::minmax(colour);
    const double wanted = std::ranges::max(colour_of(other)) - std::ranges::min(colour_of(other));
    Colour result{};
    for (std::size_t i = 0; high > low && i < colour.size(); ++i)
        result[i] = colour[i] == high ? wanted : (colour[i] - low) * wanted / (high - low);
    // Where the two lowest are equal, Aseprite leaves the first of them as it was.
    if (colour[0] == low && colour[1] == low) {
        result[0] = low;
    } else if (colour[1] == low && colour[2] == low) {
        result[1] = low;
    }
    return result;
}

Pixel with_luminosity_of(Colour colour, Pixel other, int alpha) {
    const double shift = luminosity_of(colour_of(other)) - luminosity_of(colour);
    for (double& part : colour) part += shift;
    const double grey = luminosity_of(colour);
    const auto [low, high] = std::ranges::minmax(colour);
    for (double& part : colour) {
        // Pulls it into range. A grey that rounding has put just outside would divide by zero.
        if (low < 0 && grey > low) part = grey + (part - grey) * grey / (grey - low);
        if (high > 1 && grey < high) part = grey + (part - grey) * (1 - grey) / (high - grey);
    }
    // Aseprite rounds down here.
    return pixel_from([&](unsigned i) { return static_cast<int>(255 * colour[i]); }, alpha);
}

/// `top` in the colour that `mode` makes of the two.
Pixel blend_colour(BlendMode mode, Pixel back, Pixel top) {
    const int alpha = level(top, alpha_index);
    const auto level_of = [&](unsigned i) {
        return blend_channel(mode, level(back, i), level(top, i));
    };
    switch (mode) {
        case BlendMode::hue:
            return with_luminosity_of(with_saturation_of(colour_of(top), back), back, alpha);
        case BlendMode::saturation:
            return with_luminosity_of(with_saturation_of(colour_of(back), top), back, alpha);
        case BlendMode::colour: return with_luminosity_of(colour_of(top), back, alpha);
        case BlendMode::luminosity: return with_luminosity_of(colour_of(back), top, alpha);
        default: return pixel_from(level_of, alpha);
    }
}

/// `top_alpha` replaces the alpha of `top`, and is not 0.
Pixel blend_normal(Pixel back, Pixel top, int top_alpha) {
    const int back_alpha = level(back, alpha_index);
    if (back_alpha == 0 || top_alpha == 255)
        return pixel_from([&](unsigned i) { return level(top, i); }, top_alpha);
    const int alpha = screen(back_alpha, top_alpha);
    const auto level_of = [&](unsigned i) {
        return level(back, i) + (level(top, i) - level(back, i)) * top_alpha / alpha;
    };
    return pixel_from(level_of, alpha);
}

/// The two have the same alpha.
Pixel lerp_colour(Pixel from, Pixel to, int share) {
    return pixel_from(
        [&](unsigned i) { return level(from, i) + multiply(level(to, i) - level(from, i), share); },
        level(from, alpha_index));
}

Pixel blend_pixel(BlendMode mode, Pixel back, Pixel top, int top_alpha) {
    const Pixel plain = blend_normal(back, top, top_alpha);
    const int back_alpha = level(back, alpha_index);
    if (mode == BlendMode::normal || back_alpha == 0) return plain;
    // A mode counts only as far as there is a backdrop to mix with. Aseprite fades towards it
    // twice: by the backdrop's alpha, then by the part of the pixel that both cover.
    const Pixel full = blend_normal(back, blend_colour(mode, back, top), top_alpha);
    return lerp_colour(lerp_colour(plain, full, back_alpha), full, multiply(back_alpha, top_alpha));
}

}  // namespace

void blend_row(BlendMode mode, int opacity, std::span<const Pixel> source, Pixel* backdrop) {
    for (const Pixel top : source) {
        const int top_alpha = multiply(level(top, alpha_index), opacity);
        if (top_alpha != 0) *backdrop = blend_pixel(mode, *backdrop, top, top_alpha);
        ++backdrop;
    }
}

}  // namespace lintel::aseprite
