#pragma once

#include <deque>
#include <filesystem>
#include <future>
#include <optional>
#include <span>
#include <string_view>
#include <vector>
#include "apps/common/capture/output_file.hpp"
#include "apps/common/capture/png_writer_colour_census.hpp"
#include "core/image.hpp"

namespace lintel {

struct PngOptions {
    /// Of the whole picture, and it must outlive the writer. With it, the file has a palette, or no
    /// alpha, where that loses nothing.
    const ColourCensus* census = nullptr;
    /// How many batches of rows are compressed at once. The file is the same for any number.
    unsigned threads = 1;
};

/// Writes a PNG some rows at a time, so that a whole map never has to be in memory.
class PngWriter {
public:
    PngWriter(const std::filesystem::path& path, Size size, const PngOptions& options = {});

    /// Whole rows in straight alpha, from the top. The last row completes the file.
    Result<void> add_rows(std::span<const Pixel> rows);

private:
    using Bytes = std::vector<std::uint8_t>;
    /// By their numbers in the format.
    enum class ColourType : std::uint8_t { rgb = 2, indexed = 3, rgba = 6 };

    void write_chunk(std::string_view type, std::span<const std::uint8_t> bytes);
    void write_palette();
    void add_line(std::span<const Pixel> row);
    void start_batch();
    /// Returns false if the compressor fails.
    bool write_batches_until(std::size_t left);

    OutputFile file_;
    PngOptions options_;
    ColourType type_ = ColourType::rgba;
    std::size_t width_;
    int rows_left_;
    std::uint32_t adler_ = 1;
    Bytes lines_;
    std::deque<std::future<std::optional<Bytes>>> batches_;
};

Result<void> write_png(const std::filesystem::path& path, Size size, std::span<const Pixel> pixels);

}  // namespace lintel
