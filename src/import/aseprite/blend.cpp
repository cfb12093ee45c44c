#include <array>
#include <cmath>
#include "import/aseprite/document.hpp"

namespace lintel::aseprite {
namespace {

constexpr unsigned alpha_index = 3;

int level(Pixel pixel, unsigned index) {
    return static_cast<int>(channel(pixel, index));
}

template <typename LevelOf>
Pixel pixel_from(LevelOf level_of, int alpha) {
    return rgba(level_of(0), level_of(1), level_of(2), alpha);
}

/// `a * b / 255`. Unlike `scale_byte` it takes a negative `a`, and rounds that as Aseprite does.
int times(int a, int b) {
    const int biased = a * b + 128;
    return (biased + (biased >> 8)) >> 8;
}

/// `a / b` where 255 stands for 1, and no more than 1.
int ratio(int a, int b) {
    if (a == 0) return 0;
    return a >= b ? 255 : (a * 255 + b / 2) / b;
}

int screened(int back, int top) {
    return back + top - times(back, top);
}

int hard_lit(int back, int top) {
    return top < 128 ? times(back, 2 * top) : screened(back, 2 * top - 255);
}

int soft_lit(int back_level, int top_level) {
    const double back = back_level / 255.0;
    const double top = top_level / 255.0;
    const double lightest = back <= 0.25 ? ((16 * back - 12) * back + 4) * back : std::sqrt(back);
    const double lit = top <= 0.5 ? back - (1 - 2 * top) * back * (1 - back)
                                  : back + (2 * top - 1) * (lightest - back);
    return static_cast<int>(std::floor(lit * 255 + 0.5));
}

int mixed_level(BlendMode mode, int back, int top) {
    switch (mode) {
        case BlendMode::multiply: return times(back, top);
        case BlendMode::screen: return screened(back, top);
        case BlendMode::overlay: return hard_lit(top, back);
        case BlendMode::darken: return std::min(back, top);
        case BlendMode::lighten: return std::max(back, top);
        case BlendMode::colour_dodge: return ratio(back, 255 - top);
        case BlendMode::colour_burn: return 255 - ratio(255 - back, top);
        case BlendMode::hard_light: return hard_lit(back, top);
        case BlendMode::soft_light: return soft_lit(back, top);
        case BlendMode::difference: return std::abs(back - top);
        case BlendMode::exclusion: return back + top - 2 * times(back, top);
        case BlendMode::addition: return std::min(back + top, 255);
        case BlendMode::subtract: return std::max(back - top, 0);
        case BlendMode::divide: return ratio(back, top);
        default: return top;
    }
}

/// Red, green and blue from 0 to 1, for the modes that mix a colour as a whole. The formulas are
/// those of the W3C's "Compositing and Blending".
class Colour {
public:
    explicit Colour(Pixel pixel)
        : parts_{level(pixel, 0) / 255.0, level(pixel, 1) / 255.0, level(pixel, 2) / 255.0} {}

    Colour with_saturation_of(Pixel other) const {
        const double low = lowest();
        const double range = saturation();
        const double wanted = Colour(other).saturation();
        Colour result = *this;
        for (double& part : result.parts_) {
            const double scaled = range > 0 ? (part - low) * wanted / range : 0;
            part = range > 0 && part == highest() ? wanted : scaled;
        }
        // Where the two lowest are equal, Aseprite leaves the first of them as it was.
        const auto [red, green, blue] = parts_;
        if (red == low && green == low) {
            result.parts_[0] = red;
        } else if (green == low && blue == low) {
            result.parts_[1] = green;
        }
        return result;
    }

    Pixel with_luminosity_of(Pixel other, int alpha) const {
        const double shift = Colour(other).luminosity() - luminosity();
        Colour result = *this;
        for (double& part : result.parts_) part += shift;
        result.pull_into_range();
        // Aseprite rounds down here.
        return pixel_from([&](unsigned i) { return static_cast<int>(255 * result.parts_[i]); },
                          alpha);
    }

private:
    double lowest() const { return std::min({parts_[0], parts_[1], parts_[2]}); }
    double highest() const { return std::max({parts_[0], parts_[1], parts_[2]}); }
    double saturation() const { return highest() - lowest(); }
    double luminosity() const { return 0.3 * parts_[0] + 0.59 * parts_[1] + 0.11 * parts_[2]; }

    void pull_into_range() {
        const double grey = luminosity();
        const double low = lowest();
        const double high = highest();
        for (double& part : parts_) {
            // A grey that rounding has put just out of range would divide by zero.
            if (low < 0 && grey > low) part = grey + (part - grey) * grey / (grey - low);
            if (high > 1 && grey < high) part = grey + (part - grey) * (1 - grey) / (high - grey);
        }
    }

    std::array<double, 3> parts_;
};

/// `top` in the colour that `mode` makes of the two.
Pixel mixed(BlendMode mode, Pixel back, Pixel top) {
    const int alpha = level(top, alpha_index);
    const auto level_of = [&](unsigned i) {
        return mixed_level(mode, level(back, i), level(top, i));
    };
    switch (mode) {
        case BlendMode::hue:
            return Colour(top).with_saturation_of(back).with_luminosity_of(back, alpha);
        case BlendMode::saturation:
            return Colour(back).with_saturation_of(top).with_luminosity_of(back, alpha);
        case BlendMode::colour: return Colour(top).with_luminosity_of(back, alpha);
        case BlendMode::luminosity: return Colour(back).with_luminosity_of(top, alpha);
        default: return pixel_from(level_of, alpha);
    }
}

/// `cover` stands in for the alpha of `top`, and is not 0.
Pixel covered(Pixel back, Pixel top, int cover) {
    const int back_alpha = level(back, alpha_index);
    if (back_alpha == 0 || cover == 255) {
        return pixel_from([&](unsigned i) { return level(top, i); }, cover);
    }
    const int alpha = screened(back_alpha, cover);
    return pixel_from(
        [&](unsigned i) {
            return level(back, i) + (level(top, i) - level(back, i)) * cover / alpha;
        },
        alpha);
}

/// The two have the same alpha.
Pixel faded(Pixel from, Pixel to, int share) {
    return pixel_from(
        [&](unsigned i) { return level(from, i) + times(level(to, i) - level(from, i), share); },
        level(from, alpha_index));
}

Pixel blended(BlendMode mode, Pixel back, Pixel top, int cover) {
    const Pixel plain = covered(back, top, cover);
    const int back_alpha = level(back, alpha_index);
    if (mode == BlendMode::normal || back_alpha == 0) return plain;
    // A mode counts only as far as there is a backdrop to mix with. Aseprite fades towards it
    // twice: by the backdrop's alpha, then by the part of the pixel that both cover.
    const Pixel full = covered(back, mixed(mode, back, top), cover);
    return faded(faded(plain, full, back_alpha), full, times(back_alpha, cover));
}

}  // namespace

void blend_row(BlendMode mode, int opacity, std::span<const Pixel> source, Pixel* backdrop) {
    for (const Pixel top : source) {
        const int cover = times(level(top, alpha_index), opacity);
        if (cover != 0) *backdrop = blended(mode, *backdrop, top, cover);
        ++backdrop;
    }
}

}  // namespace lintel::aseprite
