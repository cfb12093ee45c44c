#include "game/flash_filter.hpp"

namespace lintel {
namespace {

/// The sum over the pixels, in 256ths. Red counts for more than the eye gives it, since red flashes
/// are the worst.
std::int64_t brightness_of(const Image& image) {
    std::int64_t sum = 0;
    for (const Pixel pixel : image.pixels)
        sum += 102 * channel(pixel, 0) + 128 * channel(pixel, 1) + 26 * channel(pixel, 2);
    return sum;
}

}  // namespace

const Image& FlashFilter::apply(const Image& frame) {
    const std::int64_t allowed = 256 * fastest_rise * area(frame.size);
    const std::int64_t rise =
        shown_.size == frame.size ? brightness_of(frame) - brightness_of(shown_) : 0;
    if (rise <= allowed) return shown_ = frame;
    const auto share = static_cast<unsigned>(255 * allowed / rise);
    const Pixel of_new = rgba(share, share, share, share);
    for (std::size_t at = 0; at < frame.pixels.size(); ++at)
        shown_.pixels[at] = over(multiplied(frame.pixels[at], of_new), shown_.pixels[at]);
    return shown_;
}

}  // namespace lintel
