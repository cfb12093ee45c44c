#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "core/image.hpp"

namespace lintel {

struct IndexedImage {
    std::vector<Pixel> palette;
    std::vector<std::uint8_t> indices;
};

/// Opaque pixels in at most `palette_size` (up to 256) colours. Exact when there are no more than
/// that; otherwise by median cut.
IndexedImage to_palette(std::span<const Pixel> pixels, std::size_t palette_size);

}  // namespace lintel
