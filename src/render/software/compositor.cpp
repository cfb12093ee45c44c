#include "render/software/compositor.hpp"

#include "render/shapes.hpp"

namespace lintel {
namespace {

/// Draws a picture that is hurt, or a silhouette. Few are, so it has no vector kernel.
void draw_tinted(const Blit& blit, const Atlas& atlas, const Band& band) {
    const Picture& picture = atlas[blit.picture];
    const Rect ink = picture.ink.moved(blit.anchor);
    const Rect shown = ink.clipped(band.area);
    for (int y = shown.top; y < shown.bottom; ++y) {
        for (int x = shown.left; x < shown.right; ++x) {
            const Pixel source = picture.pixels[offset_in(ink, {x, y})];
            Pixel& pixel = band.frame.at(x, y);
            if (blit.colour_effect.tint == Tint::hurt) {
                pixel = over(reddened(source), pixel);
            } else if (is_in_silhouette(source, pixel)) {
                pixel = over(silhouette_colour, pixel);
            }
        }
    }
}

}  // namespace

void BandPainter::draw_mark(const Mark& mark, const Atlas& atlas, const Band& band) {
    if (mark.picture == PictureId::none)
        return for_each_piece(mark, band.area,
                              [&](Rect piece) { fill_area(piece, mark.colour, band.frame); });
    if (mark.transform != Transform{}) {
        const Rect shown = bounds_of(mark, atlas).clipped(band.area);
        if (shown.empty()) return;
        const Sampler sampler(mark, atlas);
        samples_.resize(shown.width());
        for (int y = shown.top; y < shown.bottom; ++y) {
            sampler.read_row({shown.left, y}, samples_);
            draw_shaded(samples_.data(), 0, {shown.left, y, shown.right, y + 1}, mark.colour,
                        mark.flash, band.frame);
        }
        return;
    }
    if (mark.colour == white && mark.flash == 0) {
        draw_blits(std::array{Blit{mark.picture, mark.area.corner()}}, atlas, band);
        return;
    }
    const Picture& picture = atlas[mark.picture];
    const Rect ink = picture.ink.moved(mark.area.corner());
    const Rect shown = ink.clipped(band.area);
    if (shown.empty()) return;
    draw_shaded(picture.pixels + offset_in(ink, shown.corner()), ink.width(), shown, mark.colour,
                mark.flash, band.frame);
}

void BandPainter::draw_silhouette(const Mark& mark, const Atlas& atlas, const Band& band) {
    for_each_in_silhouette(
        mark, atlas, band.area, samples_, [&](Point at) { return band.frame.at(at.x, at.y); },
        [&](Rect run) { fill_area(run, silhouette_colour, band.frame); });
}

void BandPainter::draw_world(const DrawList& list, const Atlas& atlas, const Band& band) {
    auto next_mark = list.world_marks.begin();
    const auto draw_with_effect = [&](const Blit& blit) {
        const ColourEffect effect = blit.colour_effect;
        if (effect.tint == Tint::none) {
            draw_mark(effect.is_mark ? *next_mark++ : mark_of(blit), atlas, band);
        } else if (effect.is_mark) {
            draw_silhouette(*next_mark++, atlas, band);
        } else {
            draw_tinted(blit, atlas, band);
        }
    };
    // Finding what is hidden pays once the blits, taken for tiles, would fill the frame this often.
    constexpr int heavy_overdraw = 5;
    const std::span blits = list.blits;
    if (std::ssize(blits) * Stencil::side * Stencil::side <
        heavy_overdraw * area(band.frame.size)) {
        for (std::size_t at = 0; at < blits.size(); ++at) {
            at += draw_blits(blits.subspan(at), atlas, band);
            if (at < blits.size()) draw_with_effect(blits[at]);
        }
        return;
    }
    const std::span spans = occlusion_.cull(blits, atlas, band.area);
    for (std::size_t at = 0; at < spans.size(); ++at) {
        at += draw_visible_spans(spans.subspan(at), blits, atlas, band);
        if (at < spans.size()) draw_with_effect(blits[spans[at].blit]);
    }
}

void BandPainter::paint(const DrawList& list, const Atlas& atlas, const Band& band) {
    if (band.area.empty()) return;
    if (list.background)
        std::fill_n(&band.frame.at(0, band.area.top), area(band.area.size()), *list.background);
    draw_world(list, atlas, band);
    if (list.darkness > 0 || list.tint != white) darkness_.apply(list, band);
    for (const Mark& mark : list.marks) draw_mark(mark, atlas, band);
}

void Compositor::composite(const DrawList& list, const Atlas& atlas, Image& frame, int threads) {
    // Less work than this takes no longer than waking a thread. A blit counts as a tile's pixels.
    constexpr std::int64_t pixels_per_thread = 1 << 19;
    const std::int64_t pixels = std::ssize(list.blits) * Stencil::side * Stencil::side +
                                (list.blits.empty() ? 0 : area(frame.size));
    const auto bands =
        static_cast<int>(std::clamp<std::int64_t>(pixels / pixels_per_thread, 1, threads));
    if (std::ssize(painters_) < bands) painters_.resize(bands);
    const auto paint = [&](int band) {
        const auto [width, height] = frame.size;
        painters_[band].paint(
            list, atlas, {frame, {0, height * band / bands, width, height * (band + 1) / bands}});
    };
    workers_->run(bands, std::cref(paint));
}

}  // namespace lintel
