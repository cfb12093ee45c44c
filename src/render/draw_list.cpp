#include "render/draw_list.hpp"

#include <cmath>

namespace lintel {
namespace {

void add_light(const Light& light, int y, int unlit, unsigned lit,
               std::vector<std::uint8_t>& kept) {
    // In half pixels, from the middle of the row.
    const int rise = 2 * (y - light.centre.y) + 1;
    for (const LightRing ring : light_rings) {
        const int diameter = ring.diameter(light.radius);
        if (std::abs(rise) >= diameter) return;
        const int half = (static_cast<int>(std::sqrt(diameter * diameter - rise * rise)) + 1) / 2;
        const auto level = static_cast<std::uint8_t>(ring.level(unlit, lit));
        const int end = std::min(light.centre.x + half, static_cast<int>(kept.size()));
        std::uint8_t* const row = kept.data();
        for (int x = std::max(light.centre.x - half, 0); x < end; ++x)
            row[x] = std::max(row[x], level);
    }
}

}  // namespace

void light_row(const DrawList& list, unsigned index, int y, int width,
               std::vector<std::uint8_t>& kept) {
    const int unlit = 255 - list.darkness;
    kept.assign(width, static_cast<std::uint8_t>(unlit));
    for (const Light& light : list.lights) {
        if (std::abs(y - light.centre.y) <= light.radius)
            add_light(light, y, unlit, channel(light.colour, index), kept);
    }
}

}  // namespace lintel
