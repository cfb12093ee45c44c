#include "capture/png_writer.hpp"

#include <isa-l/crc.h>
#include <isa-l/igzip_lib.h>
#include <array>

namespace lintel {
namespace {

constexpr std::size_t batch_bytes = 1 << 18;

std::array<std::uint8_t, 4> big_endian(std::size_t number) {
    const auto byte = [&](unsigned shift) { return static_cast<std::uint8_t>(number >> shift); };
    return {byte(24), byte(16), byte(8), byte(0)};
}

}  // namespace

// PNG libraries compress with zlib, which is most of the time that a large map takes.
PngWriter::PngWriter(const std::filesystem::path& path, Size size)
    : file_(path),
      width_(size.width),
      rows_left_(size.height),
      stream_(std::make_unique<isal_zstream>()),
      workspace_(ISAL_DEF_LVL2_DEFAULT),
      packed_(batch_bytes) {
    isal_deflate_init(stream_.get());
    stream_->gzip_flag = IGZIP_ZLIB;
    stream_->level = 2;
    stream_->level_buf = workspace_.data();
    stream_->level_buf_size = static_cast<std::uint32_t>(workspace_.size());
    stream_->next_out = packed_.data();
    stream_->avail_out = batch_bytes;

    constexpr std::string_view signature = "\x89PNG\r\n\x1a\n";
    file_.write(signature.data(), signature.size());
    constexpr std::uint8_t bits = 8;
    constexpr std::uint8_t colour_with_alpha = 6;
    std::array<std::uint8_t, 13> header{0, 0, 0, 0, 0, 0, 0, 0, bits, colour_with_alpha};
    std::copy_n(big_endian(size.width).begin(), 4, header.begin());
    std::copy_n(big_endian(size.height).begin(), 4, header.begin() + 4);
    write_chunk("IHDR", header);
}

PngWriter::~PngWriter() = default;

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

bool PngWriter::compress(std::span<const std::uint8_t> bytes, bool is_last) {
    stream_->next_in = const_cast<std::uint8_t*>(bytes.data());
    stream_->avail_in = static_cast<std::uint32_t>(bytes.size());
    stream_->end_of_stream = is_last ? 1 : 0;
    const auto has_ended = [&] { return stream_->internal_state.state == ZSTATE_END; };
    while (stream_->avail_in > 0 || (is_last && !has_ended())) {
        if (isal_deflate(stream_.get()) != COMP_OK) return false;
        if (stream_->avail_out > 0 && !has_ended()) continue;
        write_chunk("IDAT", std::span(packed_).first(batch_bytes - stream_->avail_out));
        stream_->next_out = packed_.data();
        stream_->avail_out = batch_bytes;
    }
    return true;
}

Result<void> PngWriter::add_rows(std::span<const Pixel> rows) {
    for (; !rows.empty() && rows_left_ > 0; rows = rows.subspan(width_)) {
        // Pixel art repeats exactly, and a filter would only hide that from the compressor.
        constexpr std::uint8_t no_filter = 0;
        const auto* bytes = reinterpret_cast<const std::uint8_t*>(rows.data());
        lines_.push_back(no_filter);
        lines_.insert(lines_.end(), bytes, bytes + width_ * sizeof(Pixel));
        if (--rows_left_ > 0 && lines_.size() < batch_bytes) continue;
        if (!compress(lines_, rows_left_ == 0)) return file_.encoder_failure("compression failed");
        lines_.clear();
    }
    if (rows_left_ > 0) return file_.status();
    write_chunk("IEND", {});
    return file_.commit();
}

Result<void> write_png(const std::filesystem::path& path, Size size,
                       std::span<const Pixel> pixels) {
    return PngWriter(path, size).add_rows(pixels);
}

}  // namespace lintel
