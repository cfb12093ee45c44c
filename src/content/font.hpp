#pragma once

#include "content/atlas.hpp"
#include "content/marks.hpp"

namespace lintel {

/// White letters, each anchored at the top-left corner of its place in a line.
struct Font {
    struct Glyph {
        PictureId picture = PictureId::none;
        int advance = 0;
        /// Whether Unicode lets a line break between it and an ideograph on that side. The importer
        /// asks, so that every player of a pack breaks lines alike.
        bool breaks_before = false;
        bool breaks_after = false;
    };

    std::map<char32_t, Glyph> glyphs;
    int height = 0;

    /// A letter that it lacks shows as a question mark.
    Glyph glyph(char32_t letter) const;
    /// Of the widest line.
    int width_of(std::u32string_view text) const;
    std::optional<char32_t> first_missing(std::u32string_view text) const;
};

// Two of Unicode's noncharacters keep a script's string from being read as anything but text.
// Unlike a doubled brace, they can pass through `tr` any number of times.

/// Shows as `{`, and begins no tag.
inline constexpr std::string_view plain_brace = "\ufdd0";
/// Shows as nothing, and so keeps a text from being the key of a translation.
inline constexpr std::string_view untranslated_mark = "\ufdd1";

/// The letters that UTF-8 text shows: no carriage returns, and a space for each tab.
std::u32string letters_of(std::string_view text);

/// The words of a game in one language.
struct Language {
    std::string code;
    std::string name;
    std::string file;  ///< Empty for the language that the game is written in, if it has none.
    std::map<std::string, std::string, std::less<>> translations;
    /// For the translations that depend on a number: the text of each plural form, by its name.
    std::map<std::string, std::map<std::string, std::string>, std::less<>> plurals;
    Font font;

    std::string_view translated(std::string_view text) const {
        const auto found = translations.find(text);
        return found == translations.end() ? text : found->second;
    }
};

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

}  // namespace lintel
