#include "apps/common/capture/gif_writer.hpp"

#include <cgif.h>

#include "apps/common/capture/gif_writer_palette.hpp"

namespace lintel {
namespace {

constexpr std::uint16_t frame_centiseconds = 2;

// One index is left for "as in the last frame", which keeps still scenes small.
constexpr std::size_t most_colours = 255;

}  // namespace

GifWriter::GifWriter(const std::filesystem::path& path, Size size)
    : file_(path), gif_(nullptr, cgif_close) {
    CGIF_Config config{};
    config.attrFlags = CGIF_ATTR_IS_ANIMATED | CGIF_ATTR_NO_GLOBAL_TABLE;
    config.width = static_cast<std::uint16_t>(size.width);
    config.height = static_cast<std::uint16_t>(size.height);
    config.pWriteFn = [](void* file, const std::uint8_t* bytes, std::size_t count) {
        return static_cast<OutputFile*>(file)->write(bytes, count) ? 0 : -1;
    };
    config.pContext = &file_;
    gif_.reset(cgif_newgif(&config));
}

Result<void> GifWriter::add_frame(std::span<const Pixel> pixels) {
    if (!gif_) return file_.encoder_failure("the GIF would not start");
    IndexedImage image = to_palette(pixels, most_colours);
    std::vector<std::uint8_t> palette;
    for (const Pixel colour : image.palette) {
        for (unsigned index = 0; index < 3; ++index)
            palette.push_back(static_cast<std::uint8_t>(channel(colour, index)));
    }
    CGIF_FrameConfig frame{};
    frame.pLocalPalette = palette.data();
    frame.numLocalPaletteEntries = static_cast<std::uint16_t>(image.palette.size());
    frame.pImageData = image.indices.data();
    frame.attrFlags = CGIF_FRAME_ATTR_USE_LOCAL_TABLE;
    frame.genFlags = CGIF_FRAME_GEN_USE_TRANSPARENCY | CGIF_FRAME_GEN_USE_DIFF_WINDOW;
    frame.delay = frame_centiseconds;
    if (cgif_addframe(gif_.get(), &frame) != CGIF_OK)
        return file_.encoder_failure("a frame was refused");
    return {};
}

Result<void> GifWriter::finish() {
    if (!gif_ || cgif_close(gif_.release()) != CGIF_OK)
        return file_.encoder_failure("the GIF would not close");
    return file_.commit();
}

}  // namespace lintel
