#include "render/software/compositor_darkness.hpp"

#include "render/draw_list_light_rows.hpp"

namespace lintel {

void darken(const DrawList& list, std::vector<std::uint8_t>& row, Image& frame) {
    const int width = frame.size.width;
    for (int y = 0; y < frame.size.height; ++y) {
        light_row(list, y, width, row);
        Pixel* const pixels = &frame.at(0, y);
        const std::uint8_t* const kept = row.data();
        for (int x = 0; x < width; ++x) {
            const unsigned factor = kept[x] + 1U;
            pixels[x] = ((pixels[x] & 0xff00ffU) * factor >> 8U & 0xff00ffU) |
                        ((pixels[x] & 0xff00U) * factor >> 8U & 0xff00U) | (pixels[x] & black);
        }
    }
}

}  // namespace lintel
