#include "raster/compositor.hpp"

#include "raster/blit_kernels.hpp"

namespace lintel {

void composite(const DrawList& list, const Atlas& atlas, Image& frame) {
    if (list.background) std::fill(frame.pixels.begin(), frame.pixels.end(), *list.background);
    draw_blits(list.blits, atlas, frame);
    for (const Fill& fill : list.fills) {
        const Rect shown = fill.area.clipped(frame.bounds());
        for (int y = shown.top; y < shown.bottom; ++y) {
            for (int x = shown.left; x < shown.right; ++x) {
                frame.at(x, y) = over(fill.colour, frame.at(x, y));
            }
        }
    }
}

}  // namespace lintel
