#pragma once

#include "content/font.hpp"

namespace lintel {

enum class Tint : std::uint8_t {
    none,
    hurt,
    silhouette,  ///< Marks only the pixels that do not already show the picture.
};

/// A change made to a picture as it is drawn.
struct ColourEffect {
    Tint tint = Tint::none;
    std::uint8_t fade = 0;  ///< 255 is unseen.

    bool operator==(const ColourEffect&) const = default;
};

struct Blit {
    PictureId picture = PictureId::none;
    Point anchor;
    ColourEffect colour_effect;
};

/// All that a renderer is told about a frame: in frame coordinates, back to front.
struct DrawList {
    std::optional<Pixel> background;  ///< Premultiplied. Unset where opaque blits hide it all.
    std::vector<Blit> blits;
    // Each of these lies over all before it.
    int darkness = 0;  ///< Out of 255.
    std::vector<Light> lights;
    std::vector<Mark> marks;  ///< The heads-up display, text, menus and the overlay.
};

// What a `ColourEffect` does to premultiplied pixels, for every renderer.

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

/// How much of each pixel of row `y` the list's darkness leaves, out of 255.
void light_row(const DrawList& list, int y, int width, std::vector<std::uint8_t>& kept);

}  // namespace lintel
