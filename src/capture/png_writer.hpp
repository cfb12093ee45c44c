#pragma once

#include <memory>
#include <span>

#include "capture/output_file.hpp"
#include "core/image.hpp"

struct spng_ctx;

namespace lintel {

/// Writes a PNG some rows at a time, so that a whole map never has to be in memory.
class PngWriter {
public:
    PngWriter(const std::filesystem::path& path, Size size);

    /// Whole rows in straight alpha, from the top. The last row completes the file.
    Result<void> add_rows(std::span<const Pixel> rows);

private:
    OutputFile file_;
    std::size_t width_;
    std::unique_ptr<spng_ctx, void (*)(spng_ctx*)> png_;
    int status_ = 0;
};

Result<void> write_png(const std::filesystem::path& path, Size size, std::span<const Pixel> pixels);

}  // namespace lintel
