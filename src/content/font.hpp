#pragma once

#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>
#include "content/atlas.hpp"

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

}  // namespace lintel
