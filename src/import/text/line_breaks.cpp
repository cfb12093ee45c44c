#include "import/text/line_breaks.hpp"

#include <linebreak.h>

namespace lintel {

void note_line_breaks(Font& font) {
    [[maybe_unused]] static const bool is_ready = (init_linebreak(), true);
    constexpr utf32_t ideograph = U'一';
    // Small kana and the long vowel mark. Unicode keeps them off a line's start by default, and
    // libunibreak does not.
    constexpr std::u32string_view non_starters =
        U"ぁぃぅぇぉっゃゅょゎゕゖァィゥェォッャュョヮヵヶーｧｨｩｪｫｬｭｮｯｰ";
    for (auto& [letter, glyph] : font.glyphs) {
        const std::array<utf32_t, 3> text{ideograph, letter, ideograph};
        std::array<char, 3> after{};
        set_linebreaks_utf32(text.data(), text.size(), nullptr, after.data());
        glyph.breaks_before = after[0] == LINEBREAK_ALLOWBREAK &&
                              non_starters.find(letter) == std::u32string_view::npos;
        glyph.breaks_after = after[1] == LINEBREAK_ALLOWBREAK;
    }
    // It only allows a break, so no font needs to draw it.
    font.glyphs[U'\u200b'] = {};
}

}  // namespace lintel
