#include "render/software/compositor.hpp"

#include "render/shapes.hpp"

namespace lintel {
namespace {

/// Draws a picture that is hurt, or a silhouette. Few are, so it has no vector kernel.
void draw_tinted(const Blit& blit, const Atlas& atlas, Image& frame) {
    const Picture& picture = atlas[blit.picture];
    const Rect ink = picture.ink.moved(blit.anchor);
    const Rect shown = ink.clipped(frame.bounds());
    for (int y = shown.top; y < shown.bottom; ++y) {
        for (int x = shown.left; x < shown.right; ++x) {
            const Pixel source = atlas.pixels(picture)[offset_in(ink, {x, y})];
            Pixel& pixel = frame.at(x, y);
            if (blit.colour_effect.tint == Tint::hurt) {
                pixel = over(reddened(source), pixel);
            } else if (is_in_silhouette(source, pixel)) {
                pixel = over(silhouette_colour, pixel);
            }
        }
    }
}

}  // namespace

void Compositor::draw_mark(const Mark& mark, const Atlas& atlas, Image& frame) {
    if (mark.picture == PictureId::none)
        return for_each_piece(mark, frame.bounds(),
                              [&](Rect piece) { fill_area(piece, mark.colour, frame); });
    if (mark.transform != Transform{}) {
        const Rect shown = bounds_of(mark, atlas).clipped(frame.bounds());
        if (shown.empty()) return;
        const Sampler sampler(mark, atlas);
        samples_.resize(shown.width());
        for (int y = shown.top; y < shown.bottom; ++y) {
            sampler.read_row({shown.left, y}, samples_);
            draw_shaded(samples_.data(), 0, {shown.left, y, shown.right, y + 1}, mark.colour,
                        mark.flash, frame);
        }
        return;
    }
    if (mark.colour == white && mark.flash == 0)
        return draw_blits(std::array{Blit{mark.picture, mark.area.corner()}}, atlas, frame);
    const Picture& picture = atlas[mark.picture];
    const Rect ink = picture.ink.moved(mark.area.corner());
    const Rect shown = ink.clipped(frame.bounds());
    if (shown.empty()) return;
    draw_shaded(atlas.pixels(picture) + offset_in(ink, shown.corner()), ink.width(), shown,
                mark.colour, mark.flash, frame);
}

void Compositor::draw_silhouette(const Mark& mark, const Atlas& atlas, Image& frame) {
    for_each_in_silhouette(
        mark, atlas, frame.bounds(), samples_, [&](Point at) { return frame.at(at.x, at.y); },
        [&](Rect run) { fill_area(run, silhouette_colour, frame); });
}

void Compositor::draw_plain(std::span<const Blit> blits, const Atlas& atlas, Image& frame) {
    // Finding what is hidden pays once the blits, taken for tiles, would fill the frame this often.
    constexpr int heavy_overdraw = 5;
    if (std::ssize(blits) * Stencil::side * Stencil::side < heavy_overdraw * area(frame.size))
        return draw_blits(blits, atlas, frame);
    draw_visible_spans(occlusion_.cull(blits, atlas, frame.size), blits, atlas, frame);
}

void Compositor::composite(const DrawList& list, const Atlas& atlas, Image& frame) {
    if (list.background) std::ranges::fill(frame.pixels, *list.background);
    auto next_mark = list.world_marks.begin();
    for (auto from = list.blits.begin(); from != list.blits.end();) {
        const auto odd = std::find_if(from, list.blits.end(), [](const Blit& blit) {
            return !blit.colour_effect.is_plain();
        });
        if (odd != from) draw_plain({from, odd}, atlas, frame);
        if (odd == list.blits.end()) break;
        const ColourEffect effect = odd->colour_effect;
        if (effect.tint == Tint::none) {
            draw_mark(effect.is_mark ? *next_mark++ : mark_of(*odd), atlas, frame);
        } else if (effect.is_mark) {
            draw_silhouette(*next_mark++, atlas, frame);
        } else {
            draw_tinted(*odd, atlas, frame);
        }
        from = odd + 1;
    }
    if (list.darkness > 0 || list.tint != white) darken(list, frame);
    for (const Mark& mark : list.marks) draw_mark(mark, atlas, frame);
}

void Compositor::darken(const DrawList& list, Image& frame) {
    const int width = frame.size.width;
    const unsigned channels = list.tint == white && list.has_white_lights() ? 1 : 3;
    std::array<const std::uint8_t*, 3> kept{};
    for (int y = 0; y < frame.size.height; ++y) {
        for (unsigned index = 0; index < channels; ++index)
            light_row(list, list.tint, index, y, width, light_of_row_[index]);
        for (unsigned index = 0; index < kept.size(); ++index)
            kept[index] = light_of_row_[std::min(index, channels - 1)].data();
        dim_row(kept, {&frame.at(0, y), static_cast<std::size_t>(width)});
    }
}

}  // namespace lintel
