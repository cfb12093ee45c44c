#pragma once

#include "render/draw_list.hpp"

// What a `Wash` does to premultiplied pixels, for every renderer.
namespace lintel {

inline constexpr Pixel silhouette_colour = premultiplied(rgba(24, 20, 60, 150));

constexpr bool is_in_silhouette(Pixel source, Pixel beneath) {
    return alpha_of(source) == 255 && source != beneath;
}

constexpr Pixel reddened(Pixel source) {
    const unsigned alpha = alpha_of(source);
    return rgba((channel(source, 0) + 3 * alpha) / 4, channel(source, 1) / 3,
                channel(source, 2) / 3, alpha);
}

/// What a fading picture is multiplied by.
constexpr Pixel colour_of_fade(std::uint8_t fade) {
    const unsigned rest = 255U - fade;
    return rgba(rest, rest, rest, rest);
}

}  // namespace lintel
