#pragma once

#include "core/file_header.hpp"

namespace lintel {

inline constexpr Format pack_format{"pack", 2};

/// Of a pack, compressed or not. A browser's player can address no more.
inline constexpr std::uint64_t most_pack_bytes = (1U << 31U) - 1;

}  // namespace lintel
