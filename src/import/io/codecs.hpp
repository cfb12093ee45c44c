#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace lintel {

enum class Compression : std::uint8_t { zlib, gzip, zstd };

/// Unset unless `packed` is valid and unpacks to exactly `size` bytes. A size that so few bytes
/// could never reach is refused before any memory is taken.
std::optional<std::string> decompress(Compression method, std::string_view packed,
                                      std::size_t size);

/// Skips white space. Unset if `text` holds any other character that base64 does not use.
std::optional<std::string> decode_base64(std::string_view text);

}  // namespace lintel
