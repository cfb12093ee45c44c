#pragma once

#include <string>
#include <vector>

#include "content/atlas.hpp"
#include "content/ids.hpp"

namespace lintel {

/// Latin-1, from the space up. Each glyph is anchored at its top-left corner.
struct Font {
    struct Glyph {
        PictureId picture = PictureId::none;
        int advance = 0;
    };

    std::vector<Glyph> glyphs;
    int height = 0;

    bool has(char32_t letter) const { return letter >= U' ' && letter - U' ' < glyphs.size(); }
    Glyph glyph(char32_t letter) const { return has(letter) ? glyphs[letter - U' '] : Glyph{}; }

    int width_of(std::u32string_view text) const {
        int width = 0;
        for (const char32_t letter : text) width += glyph(letter).advance;
        return width;
    }
};

/// What a sign or a person says, wrapped to the text box.
struct Message {
    static constexpr int lines_per_page = 3;
    /// From the edge of the view to the text.
    static constexpr int margin = 12;

    std::vector<std::u32string> lines;

    int pages() const { return ceil_div(static_cast<int>(lines.size()), lines_per_page); }
};

/// The art that the engine shows of its own accord.
struct Kit {
    SpriteId blade{};
    SpriteId shadow{};
    SpriteId puff{};
    SpriteId leaves{};
    SpriteId splash{};
    SpriteId spark{};
    SpriteId blast{};
    SpriteId stubble{};
    SpriteId padlock{};
    /// From an empty heart to a full one, each anchored at its top-left corner.
    std::vector<PictureId> hearts;
    Font font;
};

}  // namespace lintel
