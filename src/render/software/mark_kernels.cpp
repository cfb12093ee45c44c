#include "render/software/kernels.hpp"

// Highway compiles this file once for each instruction set, by including it again.
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "render/software/mark_kernels.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

#include "render/software/pixel_lanes.hpp"

HWY_BEFORE_NAMESPACE();
namespace lintel::HWY_NAMESPACE {
namespace {

/// Calls `step(tag, x)` for each vector's worth of a row, and then for each pixel that is left.
template <typename Step>
HWY_INLINE void along_row(std::size_t width, Step step) {
    const hn::CappedTag<Pixel, Atlas::row_multiple> wide;
    std::size_t x = 0;
    for (; x + hn::Lanes(wide) <= width; x += hn::Lanes(wide)) step(wide, x);
    for (; x < width; ++x) step(hn::CappedTag<Pixel, 1>(), x);
}

/// As `multiplied`.
template <typename Tag, typename Lanes>
HWY_INLINE Lanes multiply_lanes(Tag tag, Lanes pixels, Pixel colour) {
    const auto pair = [&](Lanes bytes, unsigned first) HWY_ATTR {
        const auto low = hn::And(bytes, hn::Set(tag, 0xffU));
        const auto high = hn::And(bytes, hn::Set(tag, 0xff0000U));
        return round_products(tag, hn::Or(hn::Mul(low, hn::Set(tag, channel(colour, first))),
                                          hn::Mul(high, hn::Set(tag, channel(colour, first + 2)))));
    };
    return hn::Or(pair(pixels, 0), hn::ShiftLeft<8>(pair(hn::ShiftRight<8>(pixels), 1)));
}

}  // namespace

void fill_for_target(Rect area, Pixel colour, Image& frame) {
    for (int y = area.top; y < area.bottom; ++y) {
        Pixel* const to = &frame.at(area.left, y);
        along_row(area.width(), [=](auto tag, std::size_t x) HWY_ATTR {
            hn::StoreU(lay_over(tag, hn::Set(tag, colour), hn::LoadU(tag, to + x)), tag, to + x);
        });
    }
}

void draw_shaded_for_target(const Pixel* source, std::size_t stride, Rect area, Pixel colour,
                            Pixel flash, Image& frame) {
    for (int y = area.top; y < area.bottom; ++y) {
        const Pixel* const from = source + (y - area.top) * stride;
        Pixel* const to = &frame.at(area.left, y);
        along_row(area.width(), [=](auto tag, std::size_t x) HWY_ATTR {
            auto top = hn::LoadU(tag, from + x);
            if (colour != white) top = multiply_lanes(tag, top, colour);
            if (flash != 0)
                top = hn::Add(scale_lanes(tag, hn::Set(tag, flash), hn::ShiftRight<24>(top)),
                              scale_lanes(tag, top, hn::Set(tag, 255U - alpha_of(flash))));
            hn::StoreU(lay_over(tag, top, hn::LoadU(tag, to + x)), tag, to + x);
        });
    }
}

}  // namespace lintel::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace lintel {

HWY_EXPORT(fill_for_target);
HWY_EXPORT(draw_shaded_for_target);

void fill_area(Rect area, Pixel colour, Image& frame) {
    HWY_DYNAMIC_DISPATCH(fill_for_target)(area, colour, frame);
}

void draw_shaded(const Pixel* source, std::size_t stride, Rect area, Pixel colour, Pixel flash,
                 Image& frame) {
    HWY_DYNAMIC_DISPATCH(draw_shaded_for_target)(source, stride, area, colour, flash, frame);
}

}  // namespace lintel
#endif
