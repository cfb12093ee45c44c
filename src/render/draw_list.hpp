#pragma once

#include "content/font.hpp"

namespace lintel {

enum class Tint : std::uint8_t {
    none,
    hurt,        ///< Never with a fade or a mark.
    silhouette,  ///< Marks only the pixels that do not already show the picture.
};

/// A change made to a picture as it is drawn.
struct ColourEffect {
    Tint tint = Tint::none;
    /// The next of the list's `world_marks` is drawn in its place. Few blits need so much, so a
    /// blit stays small.
    bool is_mark = false;
    std::uint16_t fade = 0;  ///< 255 is unseen.

    bool is_plain() const { return std::bit_cast<std::uint32_t>(*this) == 0; }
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
    std::vector<Mark> world_marks;  ///< One for each blit that is a mark, in their order.
    // Each of these lies over all before it.
    int darkness = 0;  ///< Out of 255.
    std::vector<Light> lights;
    Pixel tint = white;       ///< Multiplies.
    std::vector<Mark> marks;  ///< The heads-up display, text, menus and the overlay.

    /// Whether darkness leaves red, green and blue alike.
    bool has_white_lights() const {
        return std::ranges::all_of(lights, [](Light light) { return light.colour == white; });
    }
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
constexpr Pixel colour_of_fade(unsigned fade) {
    const unsigned rest = 255U - fade;
    return rgba(rest, rest, rest, rest);
}

/// What a blit that is no mark draws, but for its tint.
constexpr Mark mark_of(const Blit& blit) {
    return {Rect::at(blit.anchor, {}), colour_of_fade(blit.colour_effect.fade), blit.picture};
}

/// A pixel of a mark's picture, in the mark's colour and under its flash.
constexpr Pixel shaded(Pixel source, Pixel colour, Pixel flash) {
    const Pixel coloured = multiplied(source, colour);
    const unsigned alpha = alpha_of(coloured);
    const unsigned rest = 255 - alpha_of(flash);
    return multiplied(flash, rgba(alpha, alpha, alpha, alpha)) +
           multiplied(coloured, rgba(rest, rest, rest, rest));
}

/// A light is four circles, each smaller and brighter than the last.
struct LightRing {
    int radius_sixteenths = 0;
    int dark_sixteenths = 0;

    /// It holds the pixels whose middles are within half of this.
    constexpr int diameter(int radius) const { return radius * radius_sixteenths / 8; }
    /// How much of a channel it leaves, between what the darkness and the light would.
    constexpr unsigned level(int unlit, unsigned lit) const {
        return lit - (static_cast<int>(lit) - unlit) * dark_sixteenths / 16;
    }
};
inline constexpr std::array<LightRing, 4> light_rings{{{16, 12}, {14, 8}, {12, 4}, {10, 0}}};

/// How much of one channel of each pixel of row `y` the list's darkness leaves, out of 255.
void light_row(const DrawList& list, unsigned index, int y, int width,
               std::vector<std::uint8_t>& kept);

}  // namespace lintel
