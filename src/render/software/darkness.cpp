#include "render/software/kernels.hpp"

// Highway compiles this file once for each instruction set, by including it again.
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "render/software/darkness.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace lintel::HWY_NAMESPACE {
namespace {

namespace hn = hwy::HWY_NAMESPACE;

constexpr int most_lanes = 16;
using PixelTag = hn::CappedTag<Pixel, most_lanes>;
using Pixels = hn::Vec<PixelTag>;

// `dimmed` leaves (`kept` + 1) / 256 of each channel, and `brighter` takes the greater of each.
// Without vectors, Highway cannot cut a lane into its channels.
#if HWY_TARGET == HWY_SCALAR
HWY_INLINE Pixels dimmed(Pixels pixels, Pixels kept) {
    const auto part = [&](unsigned at) {
        return channel(hn::GetLane(pixels), at) * (channel(hn::GetLane(kept), at) + 1) / 256;
    };
    return hn::Set(PixelTag(), rgba(part(0), part(1), part(2), part(3)));
}

HWY_INLINE Pixels brighter(Pixels one, Pixels other) {
    const auto most = [&](unsigned at) {
        return std::max(channel(hn::GetLane(one), at), channel(hn::GetLane(other), at));
    };
    return hn::Set(PixelTag(), rgba(most(0), most(1), most(2), most(3)));
}
#else
HWY_INLINE Pixels dimmed(Pixels pixels, Pixels kept) {
    const hn::Repartition<std::uint16_t, PixelTag> pairs;
    const auto values = hn::BitCast(pairs, pixels);
    const auto levels = hn::BitCast(pairs, kept);
    const auto low = hn::Set(pairs, 0xff);
    const auto product = [&](auto channels, auto factors)
                             HWY_ATTR { return hn::Add(hn::Mul(channels, factors), channels); };
    const auto even = hn::ShiftRight<8>(product(hn::And(values, low), hn::And(levels, low)));
    const auto odd = hn::AndNot(low, product(hn::ShiftRight<8>(values), hn::ShiftRight<8>(levels)));
    return hn::BitCast(PixelTag(), hn::Or(even, odd));
}

HWY_INLINE Pixels brighter(Pixels one, Pixels other) {
    const hn::Repartition<std::uint8_t, PixelTag> bytes;
    return hn::BitCast(PixelTag(), hn::Max(hn::BitCast(bytes, one), hn::BitCast(bytes, other)));
}
#endif

/// How much of each channel is left, in a patch that is one vector wide. A `std::array` could not
/// construct NEON's vectors, since its code is compiled for no particular instruction set.
using Patch = Pixels[Darkness::rows_in_strip];

HWY_INLINE void add_glow(const Darkness::Glow& glow, Point corner, Patch& kept) {
    const PixelTag tag;
    const hn::RebindToSigned<PixelTag> numbers;
    // Highway's Iota makes these anew, a lane at a time.
    static constexpr std::array odd_numbers{1,  3,  5,  7,  9,  11, 13, 15,
                                            17, 19, 21, 23, 25, 27, 29, 31};
    // In half pixels, from the middle of each pixel.
    const Point offset = (corner - glow.centre) * 2;
    const auto across = hn::Add(hn::LoadU(numbers, odd_numbers.data()), hn::Set(numbers, offset.x));
    auto squared =
        hn::Add(hn::Mul(across, across), hn::Set(numbers, (offset.y + 1) * (offset.y + 1)));
    auto growth = hn::Set(numbers, 4 * offset.y + 8);
    for (Pixels& row : kept) {
        auto level = hn::Zero(tag);
        for (std::size_t ring = 0; ring < light_rings.size(); ++ring) {
            const auto is_out = hn::Gt(squared, hn::Set(numbers, glow.squared_radii[ring]));
            level =
                hn::IfThenElse(hn::RebindMask(tag, is_out), level, hn::Set(tag, glow.kept[ring]));
        }
        row = brighter(row, level);
        squared = hn::Add(squared, growth);
        growth = hn::Add(growth, hn::Set(numbers, 8));
    }
}

/// `pixels` holds a whole patch, which lies at `corner` in the frame.
HWY_INLINE void dim_patch(std::span<const Darkness::Glow> glows, Pixel unlit, Point corner,
                          Pixel* pixels, std::size_t stride) {
    const PixelTag tag;
    Patch kept;
    for (Pixels& row : kept) row = hn::Set(tag, unlit);
    const int right = corner.x + static_cast<int>(hn::Lanes(tag));
    for (const Darkness::Glow& glow : glows) {
        if (glow.bounds.left < right && glow.bounds.right > corner.x) add_glow(glow, corner, kept);
    }
    for (const Pixels& row : kept) {
        hn::StoreU(dimmed(hn::LoadU(tag, pixels), row), tag, pixels);
        pixels += stride;
    }
}

}  // namespace

/// The band is no more than one strip.
void darken_for_target(std::span<const Darkness::Glow> glows, Pixel unlit, const Band& strip) {
    const auto lanes = static_cast<int>(hn::Lanes(PixelTag()));
    Image& frame = strip.frame;
    // Patches follow the cache lines, so those at the two ends are cut.
    const auto skew = static_cast<int>(
        reinterpret_cast<std::uintptr_t>(&frame.at(0, strip.area.top)) / sizeof(Pixel) % lanes);
    std::array<Pixel, Darkness::rows_in_strip * most_lanes> spare{};
    for (int x = -skew; x < strip.area.right; x += lanes) {
        const Rect patch = Rect::at({x, strip.area.top}, {lanes, Darkness::rows_in_strip});
        if (strip.area.contains(patch)) {
            dim_patch(glows, unlit, patch.corner(), &frame.at(x, patch.top), frame.size.width);
            continue;
        }
        const Rect part = patch.clipped(strip.area);
        for (int y = part.top; y < part.bottom; ++y)
            std::copy_n(&frame.at(part.left, y), part.width(),
                        &spare[offset_in(patch, {part.left, y})]);
        dim_patch(glows, unlit, patch.corner(), spare.data(), lanes);
        for (int y = part.top; y < part.bottom; ++y)
            std::copy_n(&spare[offset_in(patch, {part.left, y})], part.width(),
                        &frame.at(part.left, y));
    }
}

}  // namespace lintel::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace lintel {

HWY_EXPORT(darken_for_target);

void Darkness::apply(const DrawList& list, const Band& band) {
    const auto kept_by = [&](Pixel colour, LightRing ring) {
        const auto level = [&](unsigned index) {
            // A light never darkens.
            const int unlit = 255 - list.darkness;
            return scale_byte(ring.level(unlit, std::max<unsigned>(channel(colour, index), unlit)),
                              channel(list.tint, index));
        };
        return rgba(level(0), level(1), level(2));
    };
    glows_.clear();
    glows_.reserve(list.lights.size());
    for (const auto& [centre, radius, colour] : list.lights) {
        Glow glow{centre, Rect::around(centre, {radius, radius})};
        if (!glow.bounds.overlaps(band.area)) continue;
        for (std::size_t ring = 0; ring < light_rings.size(); ++ring) {
            const int diameter = light_rings[ring].diameter(radius);
            glow.squared_radii[ring] = diameter * diameter;
            glow.kept[ring] = kept_by(colour, light_rings[ring]);
        }
        glows_.push_back(glow);
    }
    const Pixel dark = kept_by(black, {.dark_sixteenths = 16});
    glows_in_strip_.reserve(glows_.capacity());
    for (int top = band.area.top; top < band.area.bottom; top += rows_in_strip) {
        const Rect strip = band.area.clipped({0, top, band.area.right, top + rows_in_strip});
        glows_in_strip_.clear();
        std::ranges::copy_if(glows_, std::back_inserter(glows_in_strip_),
                             [&](const Glow& glow) { return glow.bounds.overlaps(strip); });
        HWY_DYNAMIC_DISPATCH(darken_for_target)(glows_in_strip_, dark, {band.frame, strip});
    }
}

}  // namespace lintel
#endif
