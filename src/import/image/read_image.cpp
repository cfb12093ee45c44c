#include "import/image/read_image.hpp"

#include <spng.h>
#include <stb_image.h>
#include <turbojpeg.h>
#include <cstring>
#include <limits>
#include "import/aseprite/document.hpp"
#include "platform/stored_bytes.hpp"

namespace lintel {
namespace {

[[noreturn]] void reject_damaged(const SourceLocation& place, std::string_view format,
                                 const char* cause) {
    reject(place, "the {} is damaged or of an unusual kind ({}); export it again", format,
           cause != nullptr ? cause : "cause unknown");
}

/// Refuses a size that passes the limits, or that so few bytes could never fill.
void claim_image(Sources& sources, Size size, std::string_view format, std::string_view bytes,
                 const SourceLocation& place) {
    // What deflate makes of one-bit pixels; no other format packs tighter.
    constexpr std::int64_t max_pixels_per_byte = 8 * 1032;
    if (area(size) == 0) reject_damaged(place, format, "it has no pixels");
    sources.claim_pixels(size, fmt::format("the {}", format), place);
    if (area(size) > std::ssize(bytes) * max_pixels_per_byte)
        reject_damaged(place, format, "it ends too soon");
}

/// Unset if this is no PNG. stb reads them too, but more slowly, and it ignores their checksums.
std::optional<Image> decode_png(Sources& sources, std::string_view bytes,
                                const SourceLocation& place) {
    const std::unique_ptr<spng_ctx, decltype(&spng_ctx_free)> png(spng_ctx_new(0), spng_ctx_free);
    const auto check = [&](int error) {
        if (error != 0) reject_damaged(place, "PNG", spng_strerror(error));
    };
    constexpr std::size_t max_metadata_bytes = 64U << 20U;
    check(spng_set_chunk_limits(png.get(), max_metadata_bytes, max_metadata_bytes));
    check(spng_set_png_buffer(png.get(), bytes.data(), bytes.size()));
    spng_ihdr header{};
    const int status = spng_get_ihdr(png.get(), &header);
    if (status == SPNG_ESIGNATURE || status == SPNG_IO_EOF) return std::nullopt;
    check(status);
    const Size size{static_cast<int>(header.width), static_cast<int>(header.height)};
    claim_image(sources, size, "PNG", bytes, place);

    Image image(size);
    check(spng_decode_image(png.get(), image.pixels.data(), image.pixels.size() * sizeof(Pixel),
                            SPNG_FMT_RGBA8, SPNG_DECODE_TRNS));
    return image;
}

/// Unset if this is no JPEG. stb reads them too, but its colours differ from those that Tiled
/// shows.
std::optional<Image> decode_jpeg(Sources& sources, std::string_view bytes,
                                 const SourceLocation& place) {
    const std::unique_ptr<void, decltype(&tjDestroy)> jpeg(tjInitDecompress(), tjDestroy);
    const auto* data = reinterpret_cast<const unsigned char*>(bytes.data());
    const auto check = [&](int result) {
        if (result == 0) return;
        const char* cause = tjGetErrorStr2(jpeg.get());
        if (tjGetErrorCode(jpeg.get()) == TJERR_FATAL ||
            std::string_view(cause).starts_with("Premature"))
            reject_damaged(place, "JPEG", cause);
        sources.warn(place, "the JPEG is flawed ({}), and may look wrong; export it again", cause);
    };
    Size size;
    const auto length = static_cast<std::uint32_t>(bytes.size());
    int subsampling = 0;
    int colour_space = 0;
    const int status = tjDecompressHeader3(jpeg.get(), data, length, &size.width, &size.height,
                                           &subsampling, &colour_space);
    if (status != 0 && std::string_view(tjGetErrorStr2(jpeg.get())).starts_with("Not a JPEG"))
        return std::nullopt;
    check(status);
    claim_image(sources, size, "JPEG", bytes, place);

    Image image(size);
    check(tjDecompress2(jpeg.get(), data, length,
                        reinterpret_cast<unsigned char*>(image.pixels.data()), size.width, 0,
                        size.height, TJPF_RGBA, TJFLAG_ACCURATEDCT | TJFLAG_LIMITSCANS));
    return image;
}

/// The first frame. Unset if this is no Aseprite file.
std::optional<Image> decode_aseprite(Sources& sources, std::string_view bytes,
                                     const SourceLocation& place) {
    if (!aseprite::has_magic_number(bytes)) return std::nullopt;
    const aseprite::Document document = aseprite::read_document(sources, bytes, place);
    return std::move(compose_frames(sources, document, {document.frames.data(), 1}).front().image);
}

/// Notes whether stb reads past the end of the file, where it would make up zeros.
struct StbInput {
    ByteReader file;
    bool ran_out = false;

    static StbInput& of(void* input) { return *static_cast<StbInput*>(input); }
    static int read(void* input, char* into, int wanted) {
        const std::size_t count = ByteReader::read(into, 1, wanted, &of(input).file);
        if (count == 0) of(input).ran_out = true;
        return static_cast<int>(count);
    }
    static void skip(void* input, int count) { ByteReader::seek(&of(input).file, count, SEEK_CUR); }
    static int is_at_end(void* input) {
        return ByteReader::tell(&of(input).file) >= ByteReader::size(&of(input).file) ? 1 : 0;
    }
};

/// Unset if stb does not know the format.
std::optional<Image> decode_with_stb(Sources& sources, std::string_view bytes,
                                     const SourceLocation& place) {
    Size size;
    if (stbi_info_from_memory(reinterpret_cast<const stbi_uc*>(bytes.data()),
                              static_cast<int>(bytes.size()), &size.width, &size.height,
                              nullptr) == 0)
        return std::nullopt;
    // A top-down BMP states a negative height.
    if (size.height < 0 && size.height > std::numeric_limits<int>::min())
        size.height = -size.height;
    claim_image(sources, size, "image", bytes, place);

    StbInput input{ByteReader(bytes)};
    const stbi_io_callbacks callbacks{StbInput::read, StbInput::skip, StbInput::is_at_end};
    const std::unique_ptr<stbi_uc, decltype(&stbi_image_free)> decoded(
        stbi_load_from_callbacks(&callbacks, &input, &size.width, &size.height, nullptr,
                                 STBI_rgb_alpha),
        stbi_image_free);
    if (input.ran_out) reject_damaged(place, "image", "it ends too soon");
    if (!decoded) reject_damaged(place, "image", stbi_failure_reason());
    Image image(size);
    std::memcpy(image.pixels.data(), decoded.get(), image.pixels.size() * sizeof(Pixel));
    return image;
}

std::shared_ptr<const Image> decoded_file(Sources& sources, const std::filesystem::path& file,
                                          const SourceLocation& named_at) {
    auto& cached = sources.cached_image(file);
    if (cached) return cached;
    try {
        cached = std::make_shared<const Image>(
            decode_image(sources, read_bytes(file), SourceLocation(file)));
    } catch (const ImportError& cause) {
        reject(named_at, "image {}: {}", in_quotes(file.generic_string()), cause.what());
    }
    return cached;
}

/// Magenta and black checks, which nobody takes for art.
Image placeholder(Size size) {
    constexpr int check = 4;
    Image image(size, black);
    for (int y = 0; y < size.height; ++y) {
        for (int x = 0; x < size.width; ++x) {
            if ((x / check + y / check) % 2 == 0) image.at(x, y) = rgba(255, 0, 255);
        }
    }
    return image;
}

}  // namespace

Image decode_image(Sources& sources, std::string_view bytes, const SourceLocation& place) {
    // stb comes last, because its test for TGA, which has no signature, accepts other files too.
    for (const auto decode : {decode_png, decode_jpeg, decode_aseprite, decode_with_stb}) {
        if (bytes.empty()) break;
        if (auto image = decode(sources, bytes, place)) return std::move(*image);
    }
    if (bytes.starts_with("version https://git-lfs"))
        reject(place,
               "this is Git LFS's pointer to the image; fetch the image with `git lfs pull`");
    reject(place,
           "this is not a PNG, JPEG, GIF, BMP or Aseprite image, or it is damaged or of an unusual "
           "kind; export it as a PNG");
}

std::shared_ptr<const Image> read_image(Sources& sources, std::string_view reference,
                                        const SourceLocation& named_at) {
    return decoded_file(sources, sources.locate("image", reference, named_at), named_at);
}

std::shared_ptr<const Image> read_map_image(Sources& sources, std::string_view reference,
                                            const SourceLocation& named_at, Size expected) {
    if (const auto file = sources.find_near_map("image", reference, named_at))
        return decoded_file(sources, *file, named_at);
    if (!sources.allows_placeholders) return read_image(sources, reference, named_at);
    sources.flaw(named_at, "{}, so a placeholder is drawn; put it there or correct the path",
                 missing_file_message("image", reference, named_at));
    auto& cached = sources.cached_image(fmt::format(":{}x{}", expected.width, expected.height));
    if (cached) return cached;
    sources.claim_pixels(expected, "the missing image", named_at);
    return cached = std::make_shared<const Image>(placeholder(expected));
}

}  // namespace lintel
