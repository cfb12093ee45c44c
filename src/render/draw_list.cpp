#include "render/draw_list.hpp"

#include <cmath>

namespace lintel {
namespace {

/// A light is four circles, each smaller and brighter than the last.
struct Ring {
    int radius_sixteenths = 0;
    int dark_sixteenths = 0;
};
constexpr std::array<Ring, 4> rings{{{16, 12}, {14, 8}, {12, 4}, {10, 0}}};

/// One channel of what is unlit, of a light and of the tint.
struct Levels {
    int unlit = 0;
    int lit = 0;
    unsigned tint = 0;

    std::uint8_t in(Ring ring) const {
        return static_cast<std::uint8_t>(
            scale_byte(lit - (lit - unlit) * ring.dark_sixteenths / 16, tint));
    }
};

void add_light(const Light& light, int y, Levels levels, std::vector<std::uint8_t>& kept) {
    // In half pixels, from the middle of the row.
    const int rise = 2 * (y - light.centre.y) + 1;
    for (const Ring ring : rings) {
        const int diameter = light.radius * ring.radius_sixteenths / 8;
        if (std::abs(rise) >= diameter) return;
        const int half = (static_cast<int>(std::sqrt(diameter * diameter - rise * rise)) + 1) / 2;
        const std::uint8_t level = levels.in(ring);
        const int end = std::min(light.centre.x + half, static_cast<int>(kept.size()));
        std::uint8_t* const row = kept.data();
        for (int x = std::max(light.centre.x - half, 0); x < end; ++x)
            row[x] = std::max(row[x], level);
    }
}

}  // namespace

void light_row(const DrawList& list, Pixel tint, unsigned index, int y, int width,
               std::vector<std::uint8_t>& kept) {
    const int unlit = 255 - list.darkness;
    kept.assign(width, static_cast<std::uint8_t>(scale_byte(unlit, channel(tint, index))));
    for (const Light& light : list.lights) {
        if (std::abs(y - light.centre.y) > light.radius) continue;
        const auto lit = static_cast<int>(channel(light.colour, index));
        add_light(light, y, {unlit, lit, channel(tint, index)}, kept);
    }
}

}  // namespace lintel
