#pragma once

#include <memory>
#include <span>
#include "core/image.hpp"
#include "platform/files.hpp"

struct st_gif;

namespace lintel {

/// Writes a looping GIF at 50 frames a second, the fastest that viewers honour.
class GifWriter {
public:
    GifWriter(const std::filesystem::path& path, Size size);

    /// Opaque pixels of the size given at the start.
    Result<void> add_frame(std::span<const Pixel> pixels);
    Result<void> finish();

private:
    AtomicFile file_;
    std::unique_ptr<st_gif, int (*)(st_gif*)> gif_;
};

struct IndexedImage {
    std::vector<Pixel> palette;
    std::vector<std::uint8_t> indices;
};

/// Opaque pixels in at most `palette_size` (up to 256) colours. Exact when there are no more than
/// that; otherwise by median cut.
IndexedImage to_palette(std::span<const Pixel> pixels, std::size_t palette_size);

}  // namespace lintel
