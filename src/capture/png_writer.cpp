#include "capture/png_writer.hpp"

#include <spng.h>

namespace lintel {

PngWriter::PngWriter(const std::filesystem::path& path, Size size)
    : file_(path), width_(size.width), png_(spng_ctx_new(SPNG_CTX_ENCODER), spng_ctx_free) {
    const auto write = [](spng_ctx*, void* file, void* bytes, std::size_t count) -> int {
        return static_cast<OutputFile*>(file)->write(bytes, count) ? SPNG_OK : SPNG_IO_ERROR;
    };
    spng_ihdr header{.width = static_cast<std::uint32_t>(size.width),
                     .height = static_cast<std::uint32_t>(size.height),
                     .bit_depth = 8,
                     .color_type = SPNG_COLOR_TYPE_TRUECOLOR_ALPHA};
    spng_set_png_stream(png_.get(), write, &file_);
    spng_set_ihdr(png_.get(), &header);
    // Pixel art repeats exactly, and filters would only hide that from the compressor.
    spng_set_option(png_.get(), SPNG_FILTER_CHOICE, SPNG_DISABLE_FILTERING);
    status_ = spng_encode_image(png_.get(), nullptr, 0, SPNG_FMT_PNG,
                                SPNG_ENCODE_PROGRESSIVE | SPNG_ENCODE_FINALIZE);
}

Result<void> PngWriter::add_rows(std::span<const Pixel> rows) {
    for (; status_ == SPNG_OK && !rows.empty(); rows = rows.subspan(width_)) {
        status_ = spng_encode_row(png_.get(), rows.data(), width_ * sizeof(Pixel));
    }
    if (status_ == SPNG_EOI) return file_.commit();
    return status_ == SPNG_OK ? file_.status() : file_.encoder_failure(spng_strerror(status_));
}

Result<void> write_png(const std::filesystem::path& path, Size size,
                       std::span<const Pixel> pixels) {
    return PngWriter(path, size).add_rows(pixels);
}

}  // namespace lintel
