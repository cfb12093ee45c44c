#include "apps/common/capture/png_writer.hpp"

#include <isa-l/crc.h>
#include <isa-l/igzip_lib.h>
#include <array>
#include <cstring>
#include <functional>
#include <memory>
#include <numeric>
#include <utility>

namespace lintel {
namespace {

constexpr std::size_t batch_bytes = 1 << 20;

std::array<std::uint8_t, 4> big_endian(std::size_t number) {
    const auto byte = [&](unsigned shift) { return static_cast<std::uint8_t>(number >> shift); };
    return {byte(24), byte(16), byte(8), byte(0)};
}

/// Deflate blocks that end on a byte, so that batches can be joined. PNG libraries compress with
/// zlib, which would be most of the time that a large map takes.
std::optional<std::vector<std::uint8_t>> deflated(std::vector<std::uint8_t> bytes, bool is_last) {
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
    if (isal_deflate_stateless(stream.get()) != COMP_OK) return std::nullopt;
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
    constexpr std::uint8_t bits = 8;
    std::array<std::uint8_t, 13> header{0, 0, 0, 0,    0,
                                        0, 0, 0, bits, static_cast<std::uint8_t>(type_)};
    std::copy_n(big_endian(size.width).begin(), 4, header.begin());
    std::copy_n(big_endian(size.height).begin(), 4, header.begin() + 4);
    write_chunk("IHDR", header);
    if (type_ == ColourType::indexed) write_palette();
    constexpr std::array<std::uint8_t, 2> zlib_header{0x78, 0x01};
    write_chunk("IDAT", zlib_header);
}

void PngWriter::write_palette() {
    Bytes colours;
    Bytes alphas;
    for (const Pixel colour : options_.census->colours()) {
        for (unsigned index = 0; index < 3; ++index)
            colours.push_back(static_cast<std::uint8_t>(channel(colour, index)));
        alphas.push_back(static_cast<std::uint8_t>(alpha_of(colour)));
    }
    write_chunk("PLTE", colours);
    if (!options_.census->is_opaque()) write_chunk("tRNS", alphas);
}

void PngWriter::write_chunk(std::string_view type, std::span<const std::uint8_t> bytes) {
    std::uint32_t sum =
        crc32_gzip_refl(0, reinterpret_cast<const std::uint8_t*>(type.data()), type.size());
    file_.write(big_endian(bytes.size()).data(), 4);
    file_.write(type.data(), type.size());
    if (!bytes.empty()) {
        sum = crc32_gzip_refl(sum, bytes.data(), bytes.size());
        file_.write(bytes.data(), bytes.size());
    }
    file_.write(big_endian(sum).data(), 4);
}

void PngWriter::add_line(std::span<const Pixel> row) {
    // Pixel art repeats exactly, and a filter would only hide that from the compressor.
    constexpr std::uint8_t no_filter = 0;
    lines_.push_back(no_filter);
    const std::size_t start = lines_.size();
    if (type_ == ColourType::indexed) {
        lines_.resize(start + row.size());
        std::transform(row.begin(), row.end(), &lines_[start],
                       [census = options_.census](Pixel pixel) { return census->index_of(pixel); });
    } else if (type_ == ColourType::rgb) {
        // Each pixel is stored whole, over the alpha of the one before.
        lines_.resize(start + 3 * row.size() + 1);
        std::uint8_t* to = &lines_[start];
        for (const Pixel pixel : row) std::memcpy(std::exchange(to, to + 3), &pixel, sizeof pixel);
        lines_.pop_back();
    } else {
        lines_.resize(start + row.size_bytes());
        std::memcpy(&lines_[start], row.data(), row.size_bytes());
    }
}

void PngWriter::start_batch() {
    adler_ = isal_adler32(adler_, lines_.data(), lines_.size());
    const std::size_t room = rows_left_ > 0 ? lines_.capacity() : 0;
    batches_.push_back(std::async(options_.threads > 1 ? std::launch::async : std::launch::deferred,
                                  deflated, std::exchange(lines_, {}), rows_left_ == 0));
    lines_.reserve(room);
}

bool PngWriter::write_batches_until(std::size_t left) {
    for (; batches_.size() > left; batches_.pop_front()) {
        const std::optional<Bytes> packed = batches_.front().get();
        if (!packed) return false;
        write_chunk("IDAT", *packed);
    }
    return true;
}

Result<void> PngWriter::add_rows(std::span<const Pixel> rows) {
    for (; !rows.empty() && rows_left_ > 0; rows = rows.subspan(width_)) {
        add_line(rows.first(width_));
        if (--rows_left_ > 0 && lines_.size() < batch_bytes) continue;
        start_batch();
        if (!write_batches_until(rows_left_ > 0 ? options_.threads : 0))
            return file_.encoder_failure("compression failed");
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
