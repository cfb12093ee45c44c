// Arithmetic on vectors of pixels. Highway's guard lets it in once for each instruction set.
#if defined(LINTEL_PIXEL_LANES) == defined(HWY_TARGET_TOGGLE)
#ifdef LINTEL_PIXEL_LANES
#undef LINTEL_PIXEL_LANES
#else
#define LINTEL_PIXEL_LANES
#endif

#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace lintel::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;

/// Two products of bytes in each lane, divided by 255 and rounded exactly as `scale_byte` rounds.
template <typename Tag, typename Lanes>
HWY_INLINE Lanes round_products(Tag tag, Lanes products) {
    const auto low_bytes = hn::Set(tag, 0x00ff00ffU);
    const auto raised = hn::Add(products, hn::Set(tag, 0x00800080U));
    const auto carry = hn::And(hn::ShiftRight<8>(raised), low_bytes);
    return hn::And(hn::ShiftRight<8>(hn::Add(raised, carry)), low_bytes);
}

/// Every channel times `factor` / 255.
template <typename Tag, typename Lanes>
HWY_INLINE Lanes scale_lanes(Tag tag, Lanes pixels, Lanes factor) {
    const auto low_bytes = hn::Set(tag, 0x00ff00ffU);
    const auto red_blue = round_products(tag, hn::Mul(hn::And(pixels, low_bytes), factor));
    const auto green_alpha =
        round_products(tag, hn::Mul(hn::And(hn::ShiftRight<8>(pixels), low_bytes), factor));
    return hn::Or(red_blue, hn::ShiftLeft<8>(green_alpha));
}

/// As `over`.
template <typename Tag, typename Lanes>
HWY_INLINE Lanes lay_over(Tag tag, Lanes top, Lanes beneath) {
    // Highway's Not fails to compile for AVX-512 in GCC's unoptimised builds.
    const auto rest = hn::Sub(hn::Set(tag, 255U), hn::ShiftRight<24>(top));
    return hn::Add(top, scale_lanes(tag, beneath, rest));
}

}  // namespace lintel::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
