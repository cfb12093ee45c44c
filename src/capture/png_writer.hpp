#pragma once

#include <memory>
#include <span>

#include "capture/output_file.hpp"
#include "core/image.hpp"

struct isal_zstream;

namespace lintel {

/// Writes a PNG some rows at a time, so that a whole map never has to be in memory.
class PngWriter {
public:
    PngWriter(const std::filesystem::path& path, Size size);
    PngWriter(const PngWriter&) = delete;
    PngWriter& operator=(const PngWriter&) = delete;
    ~PngWriter();

    /// Whole rows in straight alpha, from the top. The last row completes the file.
    Result<void> add_rows(std::span<const Pixel> rows);

private:
    void write_chunk(std::string_view type, std::span<const std::uint8_t> bytes);
    /// Returns false if the compressor fails.
    bool compress(std::span<const std::uint8_t> bytes, bool is_last);

    OutputFile file_;
    std::size_t width_;
    int rows_left_;
    std::unique_ptr<isal_zstream> stream_;
    std::vector<std::uint8_t> workspace_;
    std::vector<std::uint8_t> lines_;
    std::vector<std::uint8_t> packed_;
};

Result<void> write_png(const std::filesystem::path& path, Size size, std::span<const Pixel> pixels);

}  // namespace lintel
