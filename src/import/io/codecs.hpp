#pragma once

#include <charconv>
#include <optional>

#include "core/image.hpp"
#include "core/text.hpp"

namespace lintel {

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
