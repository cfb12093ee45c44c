#pragma once

#include "content/atlas.hpp"
#include "content/marks.hpp"
#include "core/direction.hpp"
#include "core/scale.hpp"

namespace lintel {

/// White letters, each anchored at the top-left corner of its place in a line.
struct Font {
    struct Glyph {
        PictureId picture = PictureId::none;
        int advance = 0;
    };

    std::map<char32_t, Glyph> glyphs;
    int height = 0;

    /// A letter that it lacks shows as a question mark.
    Glyph glyph(char32_t letter) const;
    /// Of the widest line.
    int width_of(std::u32string_view text) const;
    std::optional<char32_t> first_missing(std::u32string_view text) const;
    /// Breaks at each line feed; and else at the last space that fits, or within the word.
    std::vector<std::u32string> wrap(std::u32string_view text, int width) const;
};

/// The letters of UTF-8 text, less carriage returns, and with a space for each tab.
std::u32string letters_of(std::string_view text);

/// The words of a game in one language.
struct Language {
    std::string code;
    std::string name;
    std::string file;  ///< Empty for the language that the game is written in, if it has none.
    std::map<std::string, std::string, std::less<>> translations;
    Font font;

    std::string_view translated(std::string_view text) const {
        const auto found = translations.find(text);
        return found == translations.end() ? text : found->second;
    }
};

// Both the built-in heads-up display and scripts draw with these.

/// From `pen`, the top-left corner of the first line.
inline void add_text(std::vector<Mark>& marks, const Font& font, std::u32string_view text,
                     Point pen, Pixel colour = white) {
    const int left = pen.x;
    for (const char32_t letter : text) {
        const Font::Glyph glyph = font.glyph(letter);
        if (letter != U'\n' && glyph.picture != PictureId::none)
            marks.push_back({Rect::pixel(pen), colour, glyph.picture});
        pen = letter == U'\n' ? Point{left, pen.y + font.height} : pen + Point{glyph.advance, 0};
    }
}

inline constexpr Pixel border_colour = rgba(234, 212, 170);

inline void add_panel(std::vector<Mark>& marks, Rect box, Scale scale) {
    const int unit = scale.whole();
    marks.push_back({box, premultiplied(rgba(24, 20, 37, 232))});
    for (const Facing side : all_facings)
        marks.push_back({ground_ahead(box.grown(-2 * unit), side, unit), border_colour});
}

}  // namespace lintel
