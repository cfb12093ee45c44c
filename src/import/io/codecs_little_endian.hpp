#pragma once

#include <cstdint>
#include <string_view>

namespace lintel {

/// An unsigned number of up to four bytes, lowest first.
constexpr std::uint32_t little_endian(std::string_view bytes) {
    std::uint32_t value = 0;
    for (std::size_t at = bytes.size(); at-- > 0;) {
        value = value << 8U | static_cast<unsigned char>(bytes[at]);
    }
    return value;
}

}  // namespace lintel
