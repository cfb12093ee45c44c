#include "import/io/codecs.hpp"

#include <libdeflate.h>
#include <spng.h>
#include <stb_image.h>
#include <turbojpeg.h>
#include <zstd.h>
#include <array>
#include <cstdint>
#include <cstring>
#include <memory>
#include "core/text.hpp"
#include "import/aseprite/compose.hpp"
#include "import/aseprite/read_document.hpp"

namespace lintel {
namespace {

// The best that each format can do on a run of equal bytes.
constexpr std::size_t best_deflate_ratio = 1032;
constexpr std::size_t best_zstd_ratio = 32768;

bool inflate(Compression method, std::string_view packed, std::string& bytes) {
    const std::unique_ptr<libdeflate_decompressor, decltype(&libdeflate_free_decompressor)> state(
        libdeflate_alloc_decompressor(), libdeflate_free_decompressor);
    const auto unpack =
        method == Compression::gzip ? libdeflate_gzip_decompress : libdeflate_zlib_decompress;
    return unpack(state.get(), packed.data(), packed.size(), bytes.data(), bytes.size(), nullptr) ==
           LIBDEFLATE_SUCCESS;
}

constexpr auto base64_values = [] {
    constexpr std::string_view digits =
        "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    std::array<int, 256> values{};
    values.fill(-1);
    for (int value = 0; value < 64; ++value)
        values[static_cast<unsigned char>(digits[value])] = value;
    return values;
}();

[[noreturn]] void reject_damaged(const SourceLocation& place, std::string_view format,
                                 const char* cause) {
    reject(place, "the {} is damaged or of an unusual kind ({}); export it again", format,
           cause != nullptr ? cause : "cause unknown");
}

/// Refuses a size that passes the limits, or that so few bytes could never fill.
void claim(Sources& sources, Size size, std::string_view format, std::string_view bytes,
           const SourceLocation& place) {
    // What deflate makes of one-bit pixels; no other format packs tighter.
    constexpr std::int64_t max_pixels_per_byte = 8 * 1032;
    if (area(size) == 0) reject_damaged(place, format, "it has no pixels");
    sources.claim_pixels(size, fmt::format("the {}", format), place);
    if (area(size) > std::ssize(bytes) * max_pixels_per_byte)
        reject_damaged(place, format, "it ends too soon");
}

Image decode_png(Sources& sources, std::string_view bytes, const SourceLocation& place) {
    const std::unique_ptr<spng_ctx, decltype(&spng_ctx_free)> png(spng_ctx_new(0), spng_ctx_free);
    const auto check = [&](int error) {
        if (error != 0) reject_damaged(place, "PNG", spng_strerror(error));
    };
    constexpr std::size_t max_metadata_bytes = 64U << 20U;
    check(spng_set_chunk_limits(png.get(), max_metadata_bytes, max_metadata_bytes));
    check(spng_set_png_buffer(png.get(), bytes.data(), bytes.size()));
    spng_ihdr header{};
    check(spng_get_ihdr(png.get(), &header));
    const Size size{static_cast<int>(header.width), static_cast<int>(header.height)};
    claim(sources, size, "PNG", bytes, place);

    Image image(size);
    check(spng_decode_image(png.get(), image.pixels.data(), image.pixels.size() * sizeof(Pixel),
                            SPNG_FMT_RGBA8, SPNG_DECODE_TRNS));
    return image;
}

Image decode_jpeg(Sources& sources, std::string_view bytes, const SourceLocation& place) {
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
    int subsampling = 0;
    int colour_space = 0;
    check(tjDecompressHeader3(jpeg.get(), data, bytes.size(), &size.width, &size.height,
                              &subsampling, &colour_space));
    claim(sources, size, "JPEG", bytes, place);

    Image image(size);
    check(tjDecompress2(jpeg.get(), data, bytes.size(),
                        reinterpret_cast<unsigned char*>(image.pixels.data()), size.width, 0,
                        size.height, TJPF_RGBA, TJFLAG_ACCURATEDCT | TJFLAG_LIMITSCANS));
    return image;
}

/// The decoder would fill the rest with black.
bool is_bmp_cut_short(std::string_view bytes, Size size) {
    constexpr std::size_t oldest_header_bytes = 12;
    const auto field = [&](std::size_t at, std::size_t length) {
        return little_endian(bytes.substr(std::min(at, bytes.size()), length));
    };
    const std::int64_t row_bits =
        std::int64_t{size.width} * field(field(14, 4) == oldest_header_bytes ? 24 : 28, 2);
    return field(10, 4) + (row_bits + 31) / 32 * 4 * (size.height - 1) + row_bits / 8 >
           std::ssize(bytes);
}

Image decode_with_stb(Sources& sources, std::string_view format, std::string_view bytes,
                      const SourceLocation& place) {
    const auto* data = reinterpret_cast<const stbi_uc*>(bytes.data());
    const auto length = static_cast<int>(bytes.size());
    Size size;
    if (stbi_info_from_memory(data, length, &size.width, &size.height, nullptr) == 0) {
        reject_damaged(place, format, stbi_failure_reason());
    }
    // A top-down BMP states a negative height.
    if (size.height < 0 && size.height > std::numeric_limits<int>::min())
        size.height = -size.height;
    claim(sources, size, format, bytes, place);
    if (format == "BMP" && is_bmp_cut_short(bytes, size))
        reject_damaged(place, format, "it ends too soon, or is compressed");

    const std::unique_ptr<stbi_uc, decltype(&stbi_image_free)> decoded(
        stbi_load_from_memory(data, length, &size.width, &size.height, nullptr, STBI_rgb_alpha),
        stbi_image_free);
    if (!decoded) reject_damaged(place, format, stbi_failure_reason());
    Image image(size);
    std::memcpy(image.pixels.data(), decoded.get(), image.pixels.size() * sizeof(Pixel));
    return image;
}

}  // namespace

std::optional<std::string> decompress(Compression method, std::string_view packed,
                                      std::size_t size) {
    const bool is_zstd = method == Compression::zstd;
    if (size / (is_zstd ? best_zstd_ratio : best_deflate_ratio) > packed.size())
        return std::nullopt;
    std::string bytes(size, '\0');
    const bool sound =
        is_zstd ? ZSTD_decompress(bytes.data(), size, packed.data(), packed.size()) == size
                : inflate(method, packed, bytes);
    if (!sound) return std::nullopt;
    return bytes;
}

std::optional<std::string> decode_base64(std::string_view text) {
    std::string bytes;
    bytes.reserve(text.size() / 4 * 3);
    std::uint32_t bits = 0;
    unsigned bit_count = 0;
    for (const char letter : text) {
        const int value = base64_values[static_cast<unsigned char>(letter)];
        if (value < 0) {
            if (letter == '=' || white_space.find(letter) != std::string_view::npos) continue;
            return std::nullopt;
        }
        bits = bits << 6U | static_cast<std::uint32_t>(value);
        bit_count += 6;
        if (bit_count >= 8) {
            bit_count -= 8;
            bytes.push_back(static_cast<char>(bits >> bit_count));
        }
    }
    return bytes;
}

Image decode_image(Sources& sources, std::string_view bytes, const SourceLocation& place) {
    if (bytes.starts_with("\x89PNG")) return decode_png(sources, bytes, place);
    if (bytes.starts_with("\xff\xd8\xff")) return decode_jpeg(sources, bytes, place);
    // An Aseprite file starts with its length, which can spell the short mark of a BMP.
    if (aseprite::has_magic_number(bytes)) {
        return aseprite::compose_frame(sources, aseprite::read_document(sources, bytes, place), 0);
    }
    if (bytes.starts_with("GIF8")) return decode_with_stb(sources, "GIF", bytes, place);
    if (bytes.starts_with("BM")) return decode_with_stb(sources, "BMP", bytes, place);
    reject(place, "this is not a PNG, JPEG, GIF, BMP or Aseprite image; export it as a PNG");
}

}  // namespace lintel
