#pragma once

#include <deque>
#include <future>
#include <span>
#include "core/image.hpp"
#include "platform/files.hpp"

namespace lintel {

/// Finds whether a picture fits a palette, and whether it is opaque.
class ColourCensus {
public:
    void add(std::span<const Pixel> pixels);

    bool is_opaque() const { return alpha_of(common_bits_) == 255; }
    bool fits_palette() const { return colours_.size() <= palette_size; }
    /// In order of first use.
    std::span<const Pixel> colours() const { return colours_; }
    /// Of a colour that was counted, while all fit a palette.
    std::uint8_t index_of(Pixel pixel) const { return slots_[slot_of(pixel)].index; }

private:
    static constexpr std::size_t palette_size = 256;
    // A hash table so sparse that a lookup almost never probes twice.
    static constexpr unsigned slot_bits = 14;

    struct Slot {
        Pixel pixel = 0;
        std::uint8_t index = 0;
        bool is_used = false;
    };

    std::size_t slot_of(Pixel pixel) const {
        std::size_t at = pixel * 0x9e3779b1U >> (32 - slot_bits);
        while (slots_[at].pixel != pixel && slots_[at].is_used) at = (at + 1) % (1U << slot_bits);
        return at;
    }

    std::vector<Slot> slots_ = std::vector<Slot>(1U << slot_bits);
    std::vector<Pixel> colours_;
    Pixel common_bits_ = white;
};

struct PngOptions {
    /// Of the whole picture, and it must outlive the writer. With it, the file has a palette, or no
    /// alpha, where that loses nothing.
    const ColourCensus* census = nullptr;
    /// How many batches of rows are compressed at once. The file is the same for any number.
    unsigned threads = 1;
};

/// Writes a PNG some rows at a time, so that a whole map never has to be in memory. Batches of rows
/// are compressed in parallel, which no PNG library offers.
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
    void add_scanline(std::span<const Pixel> row);

    AtomicFile file_;
    PngOptions options_;
    ColourType type_ = ColourType::rgba;
    std::size_t width_;
    int rows_left_;
    std::uint32_t adler_ = 1;
    Bytes scanlines_;
    std::deque<std::future<Bytes>> batches_;
};

Result<void> write_png(const std::filesystem::path& path, Size size, std::span<const Pixel> pixels);

}  // namespace lintel
