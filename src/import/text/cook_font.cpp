#include "import/text/cook_font.hpp"

#include "core/text.hpp"
#include "core/text_utf8.hpp"
#include "import/sprite/sprite_file.hpp"
#include "import/text/cook_font_font_file.hpp"

namespace lintel {
namespace {

/// What Windows-1252 has from 0x80 to 0x9f, where Latin-1 has control codes. A space is a gap.
constexpr std::u32string_view beyond_latin_1 = U"€ ‚ƒ„…†‡ˆ‰Š‹Œ Ž  ‘’“”•–—˜™š›œ žŸ";

/// Letters that look the same as another, which stands in for them.
constexpr std::array<std::pair<char32_t, char32_t>, 5> look_alikes{{{U'\u2009', U' '},
                                                                    {U'\u202f', U' '},
                                                                    {U'\u2010', U'-'},
                                                                    {U'\u2011', U'-'},
                                                                    {U'\u2212', U'-'}}};

/// It advances a pixel past its last column with any ink.
Font::Glyph cook_drawn_glyph(PictureCook& pictures, const Image& image, const Place& place) {
    int width = 0;
    for (int y = 0; y < image.size.height; ++y) {
        for (int x = width; x < image.size.width; ++x) {
            if (alpha_of(image.at(x, y)) != 0) width = x + 1;
        }
    }
    return {pictures.add(image, {}, white, place),
            width == 0 ? (image.size.width * 3 + 7) / 8 : width + 1};
}

Font cook_picture_font(Sources& sources, PictureCook& pictures, const FontSettings& settings) {
    const Place& place = settings.file.place;
    const Image sheet =
        read_sprite_frame(sources, sources.locate("font", settings.file.value, place), 0);
    const Size cells{sheet.size.width / settings.frame.width,
                     sheet.size.height / settings.frame.height};
    std::u32string letters = code_points_of(settings.letters);
    std::erase_if(letters, [](char32_t letter) { return letter == U'\n' || letter == U'\r'; });
    if (letters.empty() || std::ssize(letters) > area(cells)) {
        reject(place,
               "font {} has {} cells of {}x{}, and font_letters lists {}; set font_frame, and list "
               "each cell's letter",
               in_quotes(settings.file.value), area(cells), settings.frame.width,
               settings.frame.height, letters.size());
    }
    Font font{.height = settings.frame.height};
    for (int at = 0; at < std::ssize(letters); ++at) {
        const Rect cell =
            pixels_of(Rect::pixel({at % cells.width, at / cells.width}), settings.frame);
        font.glyphs[letters[at]] = cook_drawn_glyph(pictures, sheet.cropped(cell), place);
    }
    return font;
}

}  // namespace

Font cook_built_in_font(PictureCook& pictures, const doc::SpriteSheet& sheet) {
    Font font{.height = sheet.frames.front().image.size.height};
    char32_t code = U' ';
    for (const doc::SpriteFrame& frame : sheet.frames) {
        const char32_t letter =
            code - 0x80 < beyond_latin_1.size() ? beyond_latin_1[code - 0x80] : code;
        if (!font.glyphs.contains(letter))
            font.glyphs[letter] = cook_drawn_glyph(pictures, frame.image, sheet.place);
        ++code;
    }
    for (const auto& [letter, other] : look_alikes)
        font.glyphs.try_emplace(letter, font.glyph(other));
    return font;
}

Font cook_font(Sources& sources, PictureCook& pictures, const FontSettings& settings,
               const std::set<char32_t>& wanted, const Font& fallback) {
    if (settings.file.value.empty()) return fallback;
    Font font = sprite_format_of(settings.file.value) == SpriteFormat::none
                    ? cook_font_file(sources, pictures, settings, wanted)
                    : cook_picture_font(sources, pictures, settings);
    font.glyphs.insert(fallback.glyphs.begin(), fallback.glyphs.end());
    return font;
}

}  // namespace lintel
