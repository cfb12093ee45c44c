#include "apps/common/capture/png_writer.hpp"

#include <isa-l/crc.h>
#include <isa-l/igzip_lib.h>
#include <array>
#include <cstring>
#include <memory>
#include <numeric>
#include <utility>
#include "core/assert.hpp"

namespace lintel {
namespace {

constexpr std::size_t batch_bytes = 1 << 20;

std::array<std::uint8_t, 4> big_endian(std::size_t number) {
    const auto byte = [&](unsigned shift) { return static_cast<std::uint8_t>(number >> shift); };
    return {byte(24), byte(16), byte(8), byte(0)};
}

/// Raw deflate blocks that end on a byte boundary, so that batches can be joined. That rules out
/// libdeflate; and with zlib at its fastest, rendering a large map takes half as much CPU again.
std::vector<std::uint8_t> deflate_batch(std::vector<std::uint8_t> bytes, bool is_last) {
    const auto stream = std::make_unique<isal_zstream>();
    std::vector<std::uint8_t> workspace(ISAL_DEF_LVL3_DEFAULT);
    std::vector<std::uint8_t> packed(bytes.size() + bytes.size() / 64 + 1024);
    isal_deflate_stateless_init(stream.get());
    stream->level = 3;
    stream->level_buf = workspace.data();
    stream->level_buf_size = static_cast<std::uint32_t>(workspace.size());
    stream->flush = is_last ? NO_FLUSH : FULL_FLUSH;
    stream->next_in = bytes.data();
    stream->avail_in = static_cast<std::uint32_t>(bytes.size());
    stream->next_out = packed.data();
    stream->avail_out = static_cast<std::uint32_t>(packed.size());
    [[maybe_unused]] const int status = isal_deflate_stateless(stream.get());
    LINTEL_ASSERT(status == COMP_OK);  // There is room even for bytes that do not compress.
    packed.resize(stream->total_out);
    return packed;
}

}  // namespace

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

PngWriter::PngWriter(const std::filesystem::path& path, Size size, const PngOptions& options)
    : file_(path), options_(options), width_(size.width), rows_left_(size.height) {
    if (options.census != nullptr && options.census->fits_palette()) {
        type_ = ColourType::indexed;
    } else if (options.census != nullptr && options.census->is_opaque()) {
        type_ = ColourType::rgb;
    }
    constexpr std::string_view signature = "\x89PNG\r\n\x1a\n";
    file_.write(signature.data(), signature.size());
    std::array<std::uint8_t, 13> header{};
    std::copy_n(big_endian(size.width).begin(), 4, header.begin());
    std::copy_n(big_endian(size.height).begin(), 4, header.begin() + 4);
    header[8] = 8;  // Bits per channel.
    header[9] = static_cast<std::uint8_t>(type_);
    write_chunk("IHDR", header);
    if (type_ == ColourType::indexed) {
        Bytes colours;
        Bytes alphas;
        for (const Pixel colour : options.census->colours()) {
            for (unsigned index = 0; index < 4; ++index)
                (index < 3 ? colours : alphas)
                    .push_back(static_cast<std::uint8_t>(channel(colour, index)));
        }
        write_chunk("PLTE", colours);
        if (!options.census->is_opaque()) write_chunk("tRNS", alphas);
    }
    constexpr std::array<std::uint8_t, 2> zlib_header{0x78, 0x01};
    write_chunk("IDAT", zlib_header);
}

void PngWriter::write_chunk(std::string_view type, std::span<const std::uint8_t> bytes) {
    std::uint32_t crc =
        crc32_gzip_refl(0, reinterpret_cast<const std::uint8_t*>(type.data()), type.size());
    file_.write(big_endian(bytes.size()).data(), 4);
    file_.write(type.data(), type.size());
    if (!bytes.empty()) {
        crc = crc32_gzip_refl(crc, bytes.data(), bytes.size());
        file_.write(bytes.data(), bytes.size());
    }
    file_.write(big_endian(crc).data(), 4);
}

void PngWriter::add_scanline(std::span<const Pixel> row) {
    // Pixel art repeats exactly, and a filter would only hide that from the compressor.
    constexpr std::uint8_t no_filter = 0;
    scanlines_.push_back(no_filter);
    const std::size_t start = scanlines_.size();
    if (type_ == ColourType::indexed) {
        scanlines_.resize(start + row.size());
        std::ranges::transform(row, &scanlines_[start], [census = options_.census](Pixel pixel) {
            return census->index_of(pixel);
        });
    } else if (type_ == ColourType::rgb) {
        // Each pixel is stored whole, over the alpha of the one before.
        scanlines_.resize(start + 3 * row.size() + 1);
        std::uint8_t* to = &scanlines_[start];
        for (const Pixel pixel : row) std::memcpy(std::exchange(to, to + 3), &pixel, sizeof pixel);
        scanlines_.pop_back();
    } else {
        scanlines_.resize(start + row.size_bytes());
        std::memcpy(&scanlines_[start], row.data(), row.size_bytes());
    }
}

Result<void> PngWriter::add_rows(std::span<const Pixel> rows) {
    for (; !rows.empty() && rows_left_ > 0; rows = rows.subspan(width_)) {
        add_scanline(rows.first(width_));
        if (--rows_left_ > 0 && scanlines_.size() < batch_bytes) continue;
        adler_ = isal_adler32(adler_, scanlines_.data(), scanlines_.size());
        const std::size_t capacity = rows_left_ > 0 ? scanlines_.capacity() : 0;
        const auto policy = options_.threads > 1 ? std::launch::async : std::launch::deferred;
        batches_.push_back(
            std::async(policy, deflate_batch, std::exchange(scanlines_, {}), rows_left_ == 0));
        scanlines_.reserve(capacity);
        for (; batches_.size() > (rows_left_ > 0 ? options_.threads : 0); batches_.pop_front())
            write_chunk("IDAT", batches_.front().get());
    }
    if (rows_left_ > 0) return file_.status();
    write_chunk("IDAT", big_endian(adler_));
    write_chunk("IEND", {});
    return file_.commit();
}

Result<void> write_png(const std::filesystem::path& path, Size size,
                       std::span<const Pixel> pixels) {
    return PngWriter(path, size).add_rows(pixels);
}

}  // namespace lintel
