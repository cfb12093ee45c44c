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

/// Leaves (`kept` + 1) / 256 of each channel.
constexpr Pixel dimmed(Pixel pixel, Pixel kept) {
    const auto part = [&](unsigned at) {
        return channel(pixel, at) * (channel(kept, at) + 1) / 256;
    };
    return rgba(part(0), part(1), part(2), part(3));
}

using PixelTag = hn::CappedTag<Pixel, 16>;
using Pixels = hn::Vec<PixelTag>;

// Without vectors, Highway cannot cut a lane into its channels.
#if HWY_TARGET == HWY_SCALAR
HWY_INLINE Pixels dimmed(Pixels pixels, Pixels kept) {
    return hn::Set(PixelTag(), dimmed(hn::GetLane(pixels), hn::GetLane(kept)));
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

/// In each channel.
HWY_INLINE Pixels brighter(Pixels one, Pixels other) {
    const hn::Repartition<std::uint8_t, PixelTag> bytes;
    return hn::BitCast(PixelTag(), hn::Max(hn::BitCast(bytes, one), hn::BitCast(bytes, other)));
}
#endif

/// Raises `kept`, which holds the rows of `area`, to what the light leaves. It may run a vector
/// past the end of a row.
HWY_INLINE void add_glow(Darkness::Glow glow, Rect area, Pixel* kept, std::size_t stride) {
    const PixelTag tag;
    const hn::RebindToSigned<PixelTag> numbers;
    // Highway's Iota makes these anew, a lane at a time.
    static constexpr std::array odd_numbers{1,  3,  5,  7,  9,  11, 13, 15,
                                            17, 19, 21, 23, 25, 27, 29, 31};
    const auto lanes = static_cast<int>(hn::Lanes(tag));
    const Rect lit = Rect::around(glow.centre, {glow.radius, glow.radius}).clipped(area);
    if (lit.empty()) return;
    for (int x = lit.left / lanes * lanes; x < lit.right; x += lanes) {
        // In half pixels, from the middle of each pixel.
        const auto across = hn::Add(hn::LoadU(numbers, odd_numbers.data()),
                                    hn::Set(numbers, 2 * (x - glow.centre.x)));
        const auto across_squared = hn::Mul(across, across);
        for (int y = lit.top; y < lit.bottom; ++y) {
            const int rise = 2 * (y - glow.centre.y) + 1;
            const auto squared = hn::Add(across_squared, hn::Set(numbers, rise * rise));
            Pixel* const to = kept + (y - area.top) * stride + x;
            auto level = hn::Zero(tag);
            for (std::size_t ring = 0; ring < light_rings.size(); ++ring) {
                const int diameter = light_rings[ring].diameter(glow.radius);
                const auto is_in = hn::Lt(squared, hn::Set(numbers, diameter * diameter + 1));
                level = hn::IfThenElse(hn::RebindMask(tag, is_in), hn::Set(tag, glow.kept[ring]),
                                       level);
            }
            hn::Store(brighter(hn::Load(tag, to), level), tag, to);
        }
    }
}

/// Loads and stores whole cache lines of the frame. The two ends overlap those, so they are read
/// first and written last.
HWY_INLINE void dim_row(std::span<Pixel> row, const Pixel* kept) {
    const PixelTag tag;
    const std::size_t lanes = hn::Lanes(tag);
    if (row.size() < lanes) {
        for (Pixel& pixel : row) pixel = dimmed(pixel, *kept++);
        return;
    }
    const auto dimmed_at = [&](std::size_t x) HWY_ATTR {
        return dimmed(hn::LoadU(tag, &row[x]), hn::LoadU(tag, kept + x));
    };
    const std::size_t last = row.size() - lanes;
    const Pixels left = dimmed_at(0);
    const Pixels right = dimmed_at(last);
    const std::size_t skew = reinterpret_cast<std::uintptr_t>(row.data()) / sizeof(Pixel) % lanes;
    for (std::size_t x = lanes - skew; x < last; x += lanes) hn::Store(dimmed_at(x), tag, &row[x]);
    hn::StoreU(left, tag, row.data());
    hn::StoreU(right, tag, &row[last]);
}

}  // namespace

/// `kept` has room for `stride` pixels for each row, and starts a cache line.
void darken_for_target(std::span<const Darkness::Glow> glows, Pixel unlit, const Band& band,
                       Pixel* kept, std::size_t stride) {
    const PixelTag tag;
    for (std::size_t at = 0, end = stride * band.area.height(); at < end; at += hn::Lanes(tag))
        hn::Store(hn::Set(tag, unlit), tag, kept + at);
    for (const Darkness::Glow& glow : glows) add_glow(glow, band.area, kept, stride);
    for (int y = band.area.top; y < band.area.bottom; ++y, kept += stride)
        dim_row({&band.frame.at(0, y), static_cast<std::size_t>(band.area.width())}, kept);
}

}  // namespace lintel::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace lintel {

HWY_EXPORT(darken_for_target);

void Darkness::apply(const DrawList& list, const Band& band) {
    // Few enough to stay in the first-level cache.
    constexpr int rows_at_once = 4;
    constexpr int longest_vector = 16;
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
    for (const Light& light : list.lights) {
        Glow& glow = glows_.emplace_back(Glow{light.centre, light.radius});
        std::ranges::transform(light_rings, glow.kept.begin(),
                               [&](LightRing ring) { return kept_by(light.colour, ring); });
    }
    const Pixel dark = kept_by(black, {.dark_sixteenths = 16});
    const std::size_t stride = ceil_div(band.area.width(), longest_vector) * longest_vector;
    kept_.resize(stride * rows_at_once + longest_vector);
    void* kept = kept_.data();
    std::size_t room = kept_.size() * sizeof(Pixel);
    std::align(longest_vector * sizeof(Pixel), 0, kept, room);
    for (int top = band.area.top; top < band.area.bottom; top += rows_at_once) {
        const Rect rows = band.area.clipped({0, top, band.area.right, top + rows_at_once});
        HWY_DYNAMIC_DISPATCH(darken_for_target)
        (glows_, dark, {band.frame, rows}, static_cast<Pixel*>(kept), stride);
    }
}

}  // namespace lintel
#endif
