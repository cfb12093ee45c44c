#include "core/text_utf8.hpp"

#include <utf8proc.h>
#include <algorithm>
#include <array>
#include <vector>

namespace lintel {

std::u32string code_points_of(std::string_view text) {
    const auto is_plain = [](char byte) { return static_cast<unsigned char>(byte) < 0x80; };
    if (std::all_of(text.begin(), text.end(), is_plain)) return {text.begin(), text.end()};
    std::vector<utf8proc_int32_t> points;
    while (!text.empty()) {
        const auto length = utf8proc_iterate(reinterpret_cast<const utf8proc_uint8_t*>(text.data()),
                                             std::ssize(text), &points.emplace_back());
        if (length < 0) points.back() = 0xfffd;
        text.remove_prefix(std::max<utf8proc_ssize_t>(length, 1));
    }
    const auto count = utf8proc_normalize_utf32(
        points.data(), std::ssize(points),
        static_cast<utf8proc_option_t>(UTF8PROC_COMPOSE | UTF8PROC_STABLE));
    return {points.begin(), points.begin() + std::max<utf8proc_ssize_t>(count, 0)};
}

std::string utf8_of(std::u32string_view letters) {
    std::string text;
    for (const char32_t letter : letters) {
        std::array<utf8proc_uint8_t, 4> bytes{};
        text.append(bytes.begin(),
                    bytes.begin() +
                        utf8proc_encode_char(static_cast<utf8proc_int32_t>(letter), bytes.data()));
    }
    return text;
}

}  // namespace lintel
