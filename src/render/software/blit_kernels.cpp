#include "render/software/kernels.hpp"

// Highway compiles this file once for each instruction set, by including it again.
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "render/software/blit_kernels.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

#include "render/software/pixel_lanes.hpp"

HWY_BEFORE_NAMESPACE();
namespace lintel::HWY_NAMESPACE {
namespace {

/// A rectangle of source pixels and where it lands.
struct Block {
    const Pixel* from;
    std::size_t from_stride;
    Pixel* to;
    std::size_t to_stride;
    std::size_t width;
    std::size_t height;
};

/// Draws one vector's worth of pixels.
template <Coverage kind, typename Tag>
HWY_INLINE void draw_lanes(Tag tag, const Pixel* HWY_RESTRICT from, Pixel* HWY_RESTRICT to) {
    const auto top = hn::LoadU(tag, from);
    if constexpr (kind == Coverage::opaque) {
        hn::StoreU(top, tag, to);
    } else if constexpr (kind == Coverage::masked) {
        // Premultiplied, so a transparent pixel is all zeros.
#if HWY_TARGET <= HWY_AVX3
        hn::BlendedStore(top, hn::Ne(top, hn::Zero(tag)), tag, to);
#else
        const auto kept = hn::IfThenElseZero(hn::Eq(top, hn::Zero(tag)), hn::LoadU(tag, to));
        hn::StoreU(hn::Or(top, kept), tag, to);
#endif
    } else {
        hn::StoreU(lay_over(tag, top, hn::LoadU(tag, to)), tag, to);
    }
}

/// A `known_width` other than 0 lets the compiler unroll each row.
template <Coverage kind, std::size_t known_width>
HWY_INLINE void draw_rows(Block block) {
    const hn::CappedTag<Pixel, 2 * Atlas::row_multiple> widest;
    const hn::CappedTag<Pixel, Atlas::row_multiple> wide;
    const hn::CappedTag<Pixel, 1> single;
    const std::size_t lanes = hn::Lanes(wide);
    const std::size_t width = known_width != 0 ? known_width : block.width;
    for (std::size_t y = 0; y < block.height; ++y) {
        const Pixel* from = block.from + y * block.from_stride;
        Pixel* to = block.to + y * block.to_stride;
        std::size_t x = 0;
        for (; x + hn::Lanes(widest) <= width; x += hn::Lanes(widest))
            draw_lanes<kind>(widest, from + x, to + x);
        for (; x + lanes <= width; x += lanes) draw_lanes<kind>(wide, from + x, to + x);
        for (; x < width; ++x) draw_lanes<kind>(single, from + x, to + x);
    }
}

template <Coverage kind>
HWY_INLINE void draw_block(Block block) {
    constexpr std::size_t default_width = 16;
    if (block.width == default_width) {
        draw_rows<kind, default_width>(block);
    } else {
        draw_rows<kind, 0>(block);
    }
}

HWY_INLINE void draw_part(const Blit& blit, const Atlas& atlas, int first_row, int end_row,
                          const Band& band) {
    Image& frame = band.frame;
    const Picture& picture = atlas[blit.picture];
    const Rect ink = picture.ink.moved(blit.anchor);
    const Rect shown =
        Rect{ink.left, ink.top + first_row, ink.right, std::min(ink.top + end_row, ink.bottom)}
            .clipped(band.area);
    if (shown.empty()) return;
    const Block block{picture.pixels + offset_in(ink, shown.corner()),
                      static_cast<std::size_t>(ink.width()),
                      &frame.at(shown.left, shown.top),
                      static_cast<std::size_t>(frame.size.width),
                      static_cast<std::size_t>(shown.width()),
                      static_cast<std::size_t>(shown.height())};
    switch (picture.coverage) {
        case Coverage::opaque: draw_block<Coverage::opaque>(block); break;
        case Coverage::masked: draw_block<Coverage::masked>(block); break;
        case Coverage::blended: draw_block<Coverage::blended>(block); break;
        case Coverage::empty: break;
    }
}

/// Copies tiles that lie side by side, a row of the frame at a time.
template <std::size_t known_width>
HWY_INLINE void copy_tiles(std::span<const Pixel* const> sources, Rect first, const Band& band) {
    const std::size_t width = first.width();
    for (int y = std::max(first.top, band.area.top); y < std::min(first.bottom, band.area.bottom);
         ++y) {
        Pixel* to = &band.frame.at(first.left, y);
        const std::size_t row = (y - first.top) * width;
        for (const Pixel* source : sources) {
            draw_rows<Coverage::opaque, known_width>({source + row, 0, to, 0, width, 1});
            to += width;
        }
    }
}

/// Draws the opaque tiles that lie side by side from the start of `blits`, so that the frame is
/// written in order. Returns how many there were; 0 if it is not worth it.
HWY_INLINE std::size_t draw_row_of_tiles(std::span<const Blit> blits, const Atlas& atlas,
                                         const Band& band) {
    if (atlas[blits.front().picture].coverage != Coverage::opaque) return 0;
    const Rect first = atlas[blits.front().picture].ink.moved(blits.front().anchor);
    if (first.left < 0 || !first.overlaps(band.area)) return 0;
    std::array<const Pixel*, 128> sources;
    const std::size_t most = std::min(blits.size(), sources.size());
    std::size_t count = 0;
    for (Rect wanted = first; count < most && wanted.right <= band.area.right; ++count) {
        const Picture& picture = atlas[blits[count].picture];
        if (picture.coverage != Coverage::opaque || !blits[count].colour_effect.is_plain() ||
            picture.ink.moved(blits[count].anchor) != wanted)
            break;
        sources[count] = picture.pixels;
        wanted = wanted.moved({first.width(), 0});
    }
    if (count < 2) return 0;
    const std::span found(sources.data(), count);
    switch (first.width()) {
        case 16: copy_tiles<16>(found, first, band); break;
        case 32: copy_tiles<32>(found, first, band); break;
        default: copy_tiles<0>(found, first, band); break;
    }
    return count;
}

/// Brings a frame into the cache a little at a time, ahead of drawing that moves down it in
/// patches too scattered for the processor to see what comes next.
class Lookahead {
public:
    explicit Lookahead(const Band& band) : frame_(band.frame), area_(band.area) {}

    void keep_ahead_of(int row) {
        const std::ptrdiff_t width = frame_.size.width;
        const std::ptrdiff_t goal =
            std::clamp(row + rows_ahead, area_.top, area_.bottom - 1) * width;
        if (std::abs(goal - fetched_) > rows_in_play * width)
            fetched_ = std::max(goal - rows_in_play * width, area_.top * width);
        if (fetched_ + pixels_each > goal) return;
        for (int pixel = 0; pixel < pixels_each; pixel += pixels_in_line)
            __builtin_prefetch(&frame_.pixels[fetched_ + pixel], 1, 2);
        fetched_ += pixels_each;
    }

private:
    static constexpr int pixels_in_line = 16;
    static constexpr int pixels_each = 8 * pixels_in_line;
    static constexpr int rows_ahead = 4;
    static constexpr int rows_in_play = 24;

    const Image& frame_;
    Rect area_;
    std::ptrdiff_t fetched_ = std::ptrdiff_t{area_.top} * area_.width();
};

}  // namespace

std::size_t draw_blits_for_target(std::span<const Blit> blits, const Atlas& atlas,
                                  const Band& band) {
    Lookahead lookahead(band);
    std::size_t done = 0;
    while (done < blits.size() && blits[done].colour_effect.is_plain()) {
        const Rect& ink = atlas[blits[done].picture].ink;
        if (const int y = blits[done].anchor.y;
            y + ink.top >= band.area.bottom || y + ink.bottom <= band.area.top) {
            ++done;
            continue;
        }
        const std::size_t tiles = draw_row_of_tiles(blits.subspan(done), atlas, band);
        if (tiles == 0) {
            lookahead.keep_ahead_of(blits[done].anchor.y);
            draw_part(blits[done], atlas, 0, 0xffff, band);
        }
        done += std::max<std::size_t>(tiles, 1);
    }
    return done;
}

std::size_t draw_spans_for_target(std::span<const VisibleSpan> visible_spans,
                                  std::span<const Blit> blits, const Atlas& atlas,
                                  const Band& band) {
    Lookahead lookahead(band);
    std::size_t done = 0;
    for (const VisibleSpan visible_span : visible_spans) {
        const Blit& blit = blits[visible_span.blit];
        if (!blit.colour_effect.is_plain()) break;
        lookahead.keep_ahead_of(blit.anchor.y);
        draw_part(blit, atlas, visible_span.first_row, visible_span.end_row, band);
        ++done;
    }
    return done;
}

}  // namespace lintel::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace lintel {

HWY_EXPORT(draw_blits_for_target);
HWY_EXPORT(draw_spans_for_target);

std::size_t draw_visible_spans(std::span<const VisibleSpan> visible_spans,
                               std::span<const Blit> blits, const Atlas& atlas, const Band& band) {
    return HWY_DYNAMIC_DISPATCH(draw_spans_for_target)(visible_spans, blits, atlas, band);
}

std::size_t draw_blits(std::span<const Blit> blits, const Atlas& atlas, const Band& band) {
    return HWY_DYNAMIC_DISPATCH(draw_blits_for_target)(blits, atlas, band);
}

}  // namespace lintel
#endif
