#pragma once

#include <span>

#include "core/image.hpp"

namespace lintel::aseprite {

/// Numbered as in the file.
enum class BlendMode : std::uint8_t {
    normal,
    multiply,
    screen,
    overlay,
    darken,
    lighten,
    colour_dodge,
    colour_burn,
    hard_light,
    soft_light,
    difference,
    exclusion,
    hue,
    saturation,
    colour,
    luminosity,
    addition,
    subtract,
    divide,
};
inline constexpr int blend_mode_count = 19;

/// Lays `source` on as many pixels of `backdrop`, all in straight alpha, rounding at every step as
/// Aseprite does. `opacity` is from 0 to 255.
void blend_row(BlendMode mode, int opacity, std::span<const Pixel> source, Pixel* backdrop);

}  // namespace lintel::aseprite
