#pragma once

#include <memory>
#include <span>

#include "apps/common/capture/output_file.hpp"
#include "core/image.hpp"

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
    OutputFile file_;
    std::unique_ptr<st_gif, int (*)(st_gif*)> gif_;
};

}  // namespace lintel
