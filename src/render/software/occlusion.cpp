#include "render/software/kernels.hpp"

#include <bit>

// Highway compiles this file once for each instruction set, by including it again.
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "render/software/occlusion.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace lintel::HWY_NAMESPACE {
namespace {

namespace hn = hwy::HWY_NAMESPACE;

/// Lays a stencil `shift` pixels into the strip at `left`, and over into the one at `right`.
/// Returns a bit for each of its rows in which anything showed.
HWY_INLINE std::uint64_t lay(const Stencil& stencil, int shift, std::uint16_t* HWY_RESTRICT left,
                             std::uint16_t* HWY_RESTRICT right) {
    const hn::CappedTag<std::uint16_t, Stencil::side> tag;
    // In two steps, since a shift by the whole word is undefined.
    const auto overflow = [&](auto words) HWY_ATTR {
        return hn::ShiftRightSame(hn::ShiftRight<1>(words), Stencil::side - 1 - shift);
    };
    std::uint64_t shown = 0;
    for (std::size_t row = 0; row < Stencil::side; row += hn::Lanes(tag)) {
        const auto shows = hn::LoadU(tag, &stencil.shows[row]);
        const auto hides = hn::LoadU(tag, &stencil.hides[row]);
        const auto on_left = hn::LoadU(tag, left + row);
        const auto on_right = hn::LoadU(tag, right + row);
        const auto fresh = hn::Or(hn::AndNot(on_left, hn::ShiftLeftSame(shows, shift)),
                                  hn::AndNot(on_right, overflow(shows)));
        hn::StoreU(hn::Or(on_left, hn::ShiftLeftSame(hides, shift)), tag, left + row);
        hn::StoreU(hn::Or(on_right, overflow(hides)), tag, right + row);
        std::uint64_t empty_rows = 0;
        hn::StoreMaskBits(tag, hn::Eq(fresh, hn::Zero(tag)),
                          reinterpret_cast<std::uint8_t*>(&empty_rows));
        shown |= (~empty_rows & ((std::uint64_t{1} << hn::Lanes(tag)) - 1)) << row;
    }
    return shown;
}

/// The same for all the stencils of a picture. Each strip of `covered` has `strip` words.
HWY_INLINE std::uint64_t lay_picture(const Stencil* stencil, Size size, Point corner,
                                     std::uint16_t* covered, std::size_t strip) {
    constexpr int side = Stencil::side;
    const auto x = static_cast<unsigned>(corner.x);
    const auto shift = static_cast<int>(x % side);
    covered += x / side * strip + corner.y;
    if (size.width <= side && size.height <= side)
        return lay(*stencil, shift, covered, covered + strip);
    std::uint64_t rows = 0;
    for (int top = 0; top < size.height; top += side) {
        std::uint16_t* words = covered + top;
        for (int left = 0; left < size.width; left += side, words += strip)
            rows |= lay(*stencil++, shift, words, words + strip) << top;
    }
    return rows;
}

}  // namespace

/// `covered` spans `field`. Fills `visible_spans` from its end, and returns where they begin.
std::size_t cull_for_target(std::span<const Blit> blits, const Atlas& atlas, Rect area, Rect field,
                            std::uint16_t* covered, VisibleSpan* visible_spans) {
    constexpr int side = Stencil::side;
    const std::size_t strip = field.height();
    const Rect corners{field.left, field.top, field.right - Stencil::largest_picture - side,
                       field.bottom - Stencil::largest_picture};
    std::size_t first = blits.size();
    for (std::size_t index = blits.size(); index-- > 0;) {
        const Picture& picture = atlas[blits[index].picture];
        const Point corner = picture.ink.corner() + blits[index].anchor;
        const bool is_plain = blits[index].colour_effect.is_plain();
        if (is_plain && (corner.y >= area.bottom || corner.y + picture.ink.height() <= area.top))
            continue;
        VisibleSpan visible_span{static_cast<std::uint32_t>(index), 0, 0xffff};
        std::uint64_t rows = 1;
        if (is_plain && picture.first_stencil != 0 && corners.contains(corner)) {
            rows = lay_picture(atlas.stencils(picture), picture.ink.size(), corner - field.corner(),
                               covered, strip);
            visible_span.first_row = static_cast<std::uint16_t>(std::countr_zero(rows));
            visible_span.end_row = static_cast<std::uint16_t>(std::bit_width(rows));
        }
        // Whether it is hidden is too hard to predict for a branch.
        visible_spans[first - 1] = visible_span;
        first -= rows != 0 ? 1 : 0;
    }
    return first;
}

}  // namespace lintel::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace lintel {

HWY_EXPORT(cull_for_target);

std::span<const VisibleSpan> Occlusion::cull(std::span<const Blit> blits, const Atlas& atlas,
                                             Rect area) {
    // With margins, a stencil never needs clipping.
    constexpr int margin = Stencil::largest_picture;
    const int strips = ceil_div(area.width() + 2 * margin, Stencil::side) + 1;
    const Rect field = Rect::at({-margin, area.top - margin},
                                {strips * Stencil::side, area.height() + 2 * margin});
    covered_.assign(static_cast<std::size_t>(strips) * field.height(), 0);
    if (visible_spans_.size() < blits.size()) visible_spans_.resize(2 * blits.size());
    const std::size_t first = HWY_DYNAMIC_DISPATCH(cull_for_target)(
        blits, atlas, area, field, covered_.data(), visible_spans_.data());
    return std::span(visible_spans_).subspan(first, blits.size() - first);
}

}  // namespace lintel
#endif
