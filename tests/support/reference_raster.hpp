#pragma once

#include "render/draw_list.hpp"

namespace lintel::test {

/// What the compositor must draw: one pixel at a time, and every picture as if it were blended.
inline void composite_reference(const DrawList& list, const Atlas& atlas, Image& frame) {
    if (list.background) frame = Image(frame.size, *list.background);
    for (const Blit& blit : list.blits) {
        const Picture& picture = atlas[blit.picture];
        const Rect ink = picture.ink.moved(blit.anchor);
        const Rect shown = ink.clipped(frame.bounds());
        for (int y = shown.top; y < shown.bottom; ++y) {
            for (int x = shown.left; x < shown.right; ++x) {
                Pixel& pixel = frame.at(x, y);
                pixel = over(atlas.pixels(picture)[offset_in(ink, {x, y})], pixel);
            }
        }
    }
}

}  // namespace lintel::test
