#include "raster/compositor.hpp"

#include "raster/blit_kernels.hpp"

namespace lintel {
namespace {

constexpr Pixel silhouette_colour = premultiplied(rgba(24, 20, 60, 150));

Pixel washed(Pixel source, Pixel beneath, Wash wash) {
    if (wash.tint == Tint::silhouette)
        return alpha_of(source) == 255 && source != beneath ? over(silhouette_colour, beneath)
                                                            : beneath;
    if (wash.tint == Tint::hurt) {
        const unsigned alpha = alpha_of(source);
        source = rgba((channel(source, 0) + 3 * alpha) / 4, channel(source, 1) / 3,
                      channel(source, 2) / 3, alpha);
    }
    const unsigned rest = 255U - wash.fade;
    return over(multiplied(source, rgba(rest, rest, rest, rest)), beneath);
}

// Few blits are washed, so these need no vector kernel.
void draw_washed(const Blit& blit, const Atlas& atlas, Image& frame) {
    const Picture& picture = atlas[blit.picture];
    const Rect ink = picture.ink.moved(blit.anchor);
    const Rect shown = ink.clipped(frame.bounds());
    for (int y = shown.top; y < shown.bottom; ++y) {
        for (int x = shown.left; x < shown.right; ++x)
            frame.at(x, y) =
                washed(atlas.pixels(picture)[offset_in(ink, {x, y})], frame.at(x, y), blit.wash);
    }
}

}  // namespace

void Compositor::draw_plain(std::span<const Blit> blits, const Atlas& atlas, Image& frame) {
    // Finding what is hidden pays once the blits, taken for tiles, would fill the frame this often.
    constexpr int heavy_overdraw = 5;
    if (std::ssize(blits) * Stencil::side * Stencil::side < heavy_overdraw * area(frame.size))
        return draw_blits(blits, atlas, frame);
    draw_slivers(occlusion_.cull(blits, atlas, frame.size), blits, atlas, frame);
}

void Compositor::composite(const DrawList& list, const Atlas& atlas, Image& frame) {
    if (list.background) std::fill(frame.pixels.begin(), frame.pixels.end(), *list.background);
    for (auto from = list.blits.begin(); from != list.blits.end();) {
        const auto odd = std::find_if(from, list.blits.end(),
                                      [](const Blit& blit) { return blit.wash != Wash{}; });
        draw_plain({from, odd}, atlas, frame);
        if (odd == list.blits.end()) break;
        draw_washed(*odd, atlas, frame);
        from = odd + 1;
    }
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
