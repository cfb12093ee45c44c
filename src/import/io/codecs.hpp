#pragma once

#include <charconv>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include "core/image.hpp"
#include "core/text.hpp"
#include "import/io/sources.hpp"

namespace lintel {

/// An unsigned number of up to four bytes, lowest first.
constexpr std::uint32_t little_endian(std::string_view bytes) {
    std::uint32_t value = 0;
    for (std::size_t at = bytes.size(); at-- > 0;) {
        value = value << 8U | static_cast<unsigned char>(bytes[at]);
    }
    return value;
}

enum class Compression { zlib, gzip, zstd };

/// Unset unless `packed` is sound and unpacks to exactly `size` bytes. A size that so few bytes
/// could never reach is refused before any memory is taken.
std::optional<std::string> decompress(Compression method, std::string_view packed,
                                      std::size_t size);

/// Skips white space. Unset if `text` holds any other character that base64 does not use.
std::optional<std::string> decode_base64(std::string_view text);

/// Decodes a PNG, JPEG, GIF or BMP file, or the first frame of an Aseprite file. It knows them by
/// their bytes and not their names.
Image decode_image(Sources& sources, std::string_view bytes, const SourceLocation& place);

/// `#RRGGBB` or `#AARRGGBB`; the `#` may be left out.
inline std::optional<Pixel> parse_colour(std::string_view text) {
    std::string_view digits = trim(text);
    if (digits.starts_with('#')) digits.remove_prefix(1);
    std::uint32_t argb = 0;
    const char* end = digits.data() + digits.size();
    if ((digits.size() != 6 && digits.size() != 8) ||
        std::from_chars(digits.data(), end, argb, 16).ptr != end) {
        return std::nullopt;
    }
    return rgba(channel(argb, 2), channel(argb, 1), channel(argb, 0),
                digits.size() == 8 ? channel(argb, 3) : 255);
}

}  // namespace lintel
