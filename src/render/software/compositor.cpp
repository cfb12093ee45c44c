#include "render/software/compositor.hpp"

namespace lintel {
namespace {

Pixel with_effect(Pixel source, Pixel beneath, ColourEffect colour_effect) {
    if (colour_effect.tint == Tint::silhouette)
        return is_in_silhouette(source, beneath) ? over(silhouette_colour, beneath) : beneath;
    if (colour_effect.tint == Tint::hurt) source = reddened(source);
    return over(multiplied(source, colour_of_fade(colour_effect.fade)), beneath);
}

/// Draws a picture through `mix(source, beneath)`. Few need it, so it has no vector kernel.
template <typename Mix>
void draw_mixed(PictureId id, Point anchor, const Atlas& atlas, Image& frame, Mix mix) {
    const Picture& picture = atlas[id];
    const Rect ink = picture.ink.moved(anchor);
    const Rect shown = ink.clipped(frame.bounds());
    for (int y = shown.top; y < shown.bottom; ++y) {
        for (int x = shown.left; x < shown.right; ++x)
            frame.at(x, y) = mix(atlas.pixels(picture)[offset_in(ink, {x, y})], frame.at(x, y));
    }
}

void draw_mark(const Mark& mark, const Atlas& atlas, Image& frame) {
    if (mark.picture == PictureId::none) {
        const Rect shown = mark.area.clipped(frame.bounds());
        for (int y = shown.top; y < shown.bottom; ++y) {
            for (int x = shown.left; x < shown.right; ++x)
                frame.at(x, y) = over(mark.colour, frame.at(x, y));
        }
        return;
    }
    if (mark.colour == white)
        return draw_blits(std::array{Blit{mark.picture, mark.area.corner()}}, atlas, frame);
    draw_mixed(mark.picture, mark.area.corner(), atlas, frame, [&](Pixel source, Pixel beneath) {
        return over(multiplied(source, mark.colour), beneath);
    });
}

}  // namespace

void Compositor::draw_plain(std::span<const Blit> blits, const Atlas& atlas, Image& frame) {
    // Finding what is hidden pays once the blits, taken for tiles, would fill the frame this often.
    constexpr int heavy_overdraw = 5;
    if (std::ssize(blits) * Stencil::side * Stencil::side < heavy_overdraw * area(frame.size))
        return draw_blits(blits, atlas, frame);
    draw_visible_spans(occlusion_.cull(blits, atlas, frame.size), blits, atlas, frame);
}

void Compositor::composite(const DrawList& list, const Atlas& atlas, Image& frame) {
    if (list.background) std::ranges::fill(frame.pixels, *list.background);
    for (auto from = list.blits.begin(); from != list.blits.end();) {
        const auto odd = std::find_if(from, list.blits.end(), [](const Blit& blit) {
            return blit.colour_effect != ColourEffect{};
        });
        draw_plain({from, odd}, atlas, frame);
        if (odd == list.blits.end()) break;
        draw_mixed(odd->picture, odd->anchor, atlas, frame, [&](Pixel source, Pixel beneath) {
            return with_effect(source, beneath, odd->colour_effect);
        });
        from = odd + 1;
    }
    if (list.darkness > 0) darken(list, frame);
    for (const Mark& mark : list.marks) draw_mark(mark, atlas, frame);
}

void Compositor::darken(const DrawList& list, Image& frame) {
    const int width = frame.size.width;
    for (int y = 0; y < frame.size.height; ++y) {
        light_row(list, y, width, light_of_row_);
        Pixel* const pixels = &frame.at(0, y);
        const std::uint8_t* const kept = light_of_row_.data();
        for (int x = 0; x < width; ++x) {
            const unsigned factor = kept[x] + 1U;
            pixels[x] = ((pixels[x] & 0xff00ffU) * factor >> 8U & 0xff00ffU) |
                        ((pixels[x] & 0xff00U) * factor >> 8U & 0xff00U) | (pixels[x] & black);
        }
    }
}

}  // namespace lintel
