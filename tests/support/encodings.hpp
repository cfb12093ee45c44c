#pragma once

#include <cstdint>
#include <string>
#include <vector>

namespace lintel::test {

std::string base64(std::string_view bytes);

/// Tiles as Tiled stores them in base64. `compression` is "", "zlib", "gzip" or "zstd".
std::string encode_tiles(const std::vector<std::uint32_t>& gids, std::string_view compression);

/// `text` with the first `old_part` replaced. Throws if there is none, so no test checks nothing.
std::string replaced(std::string text, std::string_view old_part, std::string_view new_part);

}  // namespace lintel::test
