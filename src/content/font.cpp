#include "content/font.hpp"

#include "core/text.hpp"

namespace lintel {

Font::Glyph Font::glyph(char32_t letter) const {
    for (const char32_t wanted : {letter, U'?'}) {
        if (const auto found = glyphs.find(wanted); found != glyphs.end()) return found->second;
    }
    return {};
}

int Font::width_of(std::u32string_view text) const {
    constexpr int widest_counted = 1 << 24;
    int widest = 0;
    int width = 0;
    for (const char32_t letter : text) {
        width = letter == U'\n' ? 0 : std::min(width + glyph(letter).advance, widest_counted);
        widest = std::max(widest, width);
    }
    return widest;
}

std::optional<char32_t> Font::first_missing(std::u32string_view text) const {
    for (const char32_t letter : text) {
        if (letter != U'\n' && !glyphs.contains(letter)) return letter;
    }
    return std::nullopt;
}

std::u32string letters_of(std::string_view text) {
    std::u32string letters = code_points_of(text);
    std::erase_if(letters, [](char32_t letter) { return letter == U'\r' || letter == U'\ufdd1'; });
    std::ranges::replace(letters, U'\ufdd0', U'{');
    std::ranges::replace(letters, U'\t', U' ');
    return letters;
}

}  // namespace lintel
