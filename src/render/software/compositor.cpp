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

void BandPainter::draw_with_effect(const Blit& blit, const Atlas& atlas, const Band& band) {
    const ColourEffect effect = blit.colour_effect;
    if (effect.tint == Tint::none) {
        draw_mark(effect.is_mark ? *next_mark_++ : mark_of(blit), atlas, band);
    } else if (effect.is_mark) {
        draw_silhouette(*next_mark_++, atlas, band);
    } else {
        draw_tinted(blit, atlas, band);
    }
}

void BandPainter::draw_run(std::span<const Blit> blits, const Atlas& atlas, const Band& band) {
    for (std::size_t at = 0; at < blits.size(); ++at) {
        at += draw_blits(blits.subspan(at), atlas, band);
        if (at < blits.size()) draw_with_effect(blits[at], atlas, band);
    }
}

void BandPainter::draw_unhidden(std::span<const Blit> blits, const Atlas& atlas, const Band& band) {
    const std::span spans = occlusion_.cull(blits, atlas, band.area);
    for (std::size_t at = 0; at < spans.size(); ++at) {
        at += draw_visible_spans(spans.subspan(at), blits, atlas, band);
        if (at < spans.size()) draw_with_effect(blits[spans[at].blit], atlas, band);
    }
}

void BandPainter::paint(const DrawList& list, std::span<const BlitBatch> batches,
                        const Atlas& atlas, const Band& band) {
    if (band.area.empty()) return;
    if (list.background)
        std::fill_n(&band.frame.at(0, band.area.top), area(band.area.size()), *list.background);
    next_mark_ = list.world_marks.data();
    const std::span blits = list.blits;
    if (batches.empty() && !blits.empty()) draw_unhidden(blits, atlas, band);
    const auto is_in_band = [&](BlitBatch batch) {
        return batch.top < band.area.bottom && batch.bottom > band.area.top;
    };
    const auto start_of = [&](auto batch) {
        return std::min((batch - batches.begin()) * BlitBatch::size, blits.size());
    };
    for (auto end = batches.begin(); end != batches.end();) {
        const auto first = std::find_if(end, batches.end(), is_in_band);
        end = std::find_if_not(first, batches.end(), is_in_band);
        draw_run(blits.first(start_of(end)).subspan(start_of(first)), atlas, band);
    }
    if (list.darkness > 0 || list.tint != white) darkness_.apply(list, band);
    for (const Mark& mark : list.marks) draw_mark(mark, atlas, band);
}

void Compositor::list_batches(std::span<const Blit> blits, const Atlas& atlas) {
    constexpr int far = std::numeric_limits<int>::max();
    for (std::size_t first = 0; first < blits.size(); first += BlitBatch::size) {
        BlitBatch batch{far, -far};
        for (const Blit& blit :
             blits.subspan(first, std::min(BlitBatch::size, blits.size() - first))) {
            const Rect& ink = atlas[blit.picture].ink;
            batch = {std::min(batch.top, blit.anchor.y + ink.top),
                     std::max(batch.bottom, blit.anchor.y + ink.bottom)};
            // Every band must count the marks.
            if (blit.colour_effect.is_mark) batch = {-far, far};
        }
        batches_.push_back(batch);
    }
}

void Compositor::composite(const DrawList& list, const Atlas& atlas, Image& frame, int threads) {
    // Less work than this takes no longer than waking a thread.
    constexpr std::int64_t pixels_per_thread = 1 << 19;
    // A band of this many stays in the second-level cache from one layer to the next.
    constexpr std::int64_t pixels_per_band = 1 << 18;
    // Finding what is hidden pays once the blits would fill the frame this often.
    constexpr int heavy_overdraw = 5;
    const std::int64_t shown = list.blits.empty() ? 0 : area(frame.size);
    const std::int64_t drawn = std::ssize(list.blits) * Stencil::side * Stencil::side;
    threads =
        static_cast<int>(std::clamp<std::int64_t>((shown + drawn) / pixels_per_thread, 1, threads));
    int bands = threads;
    batches_.clear();
    if (drawn < heavy_overdraw * shown) {
        list_batches(list.blits, atlas);
        bands = std::max(static_cast<int>(shown / pixels_per_band), threads);
    }

    if (std::ssize(painters_) < threads) painters_.resize(threads);
    std::atomic<int> next_band = 0;
    const auto paint = [&](int thread) {
        const auto [width, height] = frame.size;
        for (int band = next_band++; band < bands; band = next_band++) {
            const Rect rows{0, height * band / bands, width, height * (band + 1) / bands};
            painters_[thread].paint(list, batches_, atlas, {frame, rows});
        }
    };
    workers_->run(threads, std::cref(paint));
}

}  // namespace lintel
