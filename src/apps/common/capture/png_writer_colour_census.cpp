#include "apps/common/capture/png_writer_colour_census.hpp"

#include <functional>
#include <numeric>

namespace lintel {

void ColourCensus::add(std::span<const Pixel> pixels) {
    common_bits_ = std::accumulate(pixels.begin(), pixels.end(), common_bits_, std::bit_and{});
    if (!fits_palette()) return;
    for (const Pixel pixel : pixels) {
        Slot& slot = slots_[slot_of(pixel)];
        if (slot.is_used) continue;
        slot = {pixel, static_cast<std::uint8_t>(colours_.size()), true};
        colours_.push_back(pixel);
        if (!fits_palette()) return;
    }
}

}  // namespace lintel
