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

void add_light(Light light, int y, int darkness, std::vector<std::uint8_t>& kept) {
    // In half pixels, from the middle of the row.
    const int rise = 2 * (y - light.centre.y) + 1;
    for (const Ring ring : rings) {
        const int diameter = light.radius * ring.radius_sixteenths / 8;
        if (std::abs(rise) >= diameter) return;
        const int half = (static_cast<int>(std::sqrt(diameter * diameter - rise * rise)) + 1) / 2;
        const auto level = static_cast<std::uint8_t>(255 - darkness * ring.dark_sixteenths / 16);
        const int end = std::min(light.centre.x + half, static_cast<int>(kept.size()));
        std::uint8_t* const row = kept.data();
        for (int x = std::max(light.centre.x - half, 0); x < end; ++x)
            row[x] = std::max(row[x], level);
    }
}

}  // namespace

void light_row(const DrawList& list, int y, int width, std::vector<std::uint8_t>& kept) {
    kept.assign(width, static_cast<std::uint8_t>(255 - list.darkness));
    for (const Light light : list.lights) add_light(light, y, list.darkness, kept);
}

}  // namespace lintel
