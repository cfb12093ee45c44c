#include "import/text/line_breaks.hpp"

#include "core/text.hpp"

namespace lintel {
namespace {

// Where lines break decides how many pages a text has, and so is part of play. A line-breaking
// library's answers change with its version, so the rules are kept here.

/// Besides closing brackets, quotation marks and combining marks.
constexpr std::u32string_view non_starters =
    U"ぁぃぅぇぉっゃゅょゎゕゖァィゥェォッャュョヮヵヶーｧｨｩｪｫｬｭｮｯｰ々〻ゝゞヽヾﾞﾟ゛゜"
    U"!%,./:;?|-‐‒–〜゠․‥…‧‰′″‼‽⁇⁈⁉、。・︐︑︒︓︔︕︖︙﹐﹒﹔﹕﹖﹗﹪！％，．：；？｡､･¢￠°℃℉";
/// Besides opening brackets, quotation marks and the signs of currencies.
constexpr std::u32string_view non_enders = U"\\¡¿+±´№";
constexpr std::u32string_view joiners = U"\"'\u00a0\u2007\u2011\u202f\u2060\ufeff";

}  // namespace

void note_line_breaks(Font& font) {
    for (auto& [letter, glyph] : font.glyphs) {
        const std::string_view category = category_of(letter);
        const auto is_in = [code = letter](std::u32string_view list) {
            return list.find(code) != std::u32string_view::npos;
        };
        const bool joins = category == "Pi" || category == "Pf" || is_in(joiners);
        const bool trails = category == "Pe" || category[0] == 'M' || is_in(non_starters);
        const bool leads = category == "Ps" || category == "Sc" || is_in(non_enders);
        glyph.breaks_before = !joins && !trails && (category != "Zs" || letter == U'\u3000');
        glyph.breaks_after = !joins && (trails || !leads);
    }
    // It only allows a break, so no font needs to draw it.
    font.glyphs[U'\u200b'] = {};
}

}  // namespace lintel
