#include "import/text/cook_font.hpp"

#include <freetype/freetype.h>
#include <memory>
#include "core/text.hpp"
#include "import/sprite/sprite_file.hpp"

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
Font::Glyph cook_drawn_glyph(PictureCook& pictures, const Image& image,
                             const SourceLocation& place) {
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
    const SourceLocation& place = settings.file.place;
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

constexpr int largest_glyph = 1024;

int whole_pixels(FT_Pos sixty_fourths) {
    return static_cast<int>(
        std::clamp<FT_Pos>((sixty_fourths + 32) >> 6, -largest_glyph, largest_glyph));
}

Image image_of(const FT_Bitmap& bitmap) {
    Image image({static_cast<int>(bitmap.width), static_cast<int>(bitmap.rows)});
    for (int y = 0; y < image.size.height; ++y) {
        const unsigned char* row = bitmap.buffer + std::ptrdiff_t{y} * bitmap.pitch;
        for (int x = 0; x < image.size.width; ++x) {
            const unsigned alpha = bitmap.pixel_mode == FT_PIXEL_MODE_MONO
                                       ? (row[x / 8] >> (7 - x % 8) & 1U) * 255
                                       : row[x];
            image.at(x, y) = rgba(255, 255, 255, alpha);
        }
    }
    return image;
}

bool is_drawable(const FT_Bitmap& bitmap) {
    return (bitmap.pixel_mode == FT_PIXEL_MODE_MONO || bitmap.pixel_mode == FT_PIXEL_MODE_GRAY) &&
           bitmap.width > 0 && bitmap.rows > 0 &&
           std::max(bitmap.width, bitmap.rows) <= largest_glyph;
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

Font cook_font_file(Sources& sources, PictureCook& pictures, const FontSettings& settings,
                    const std::set<char32_t>& wanted) {
    const SourceLocation& place = settings.file.place;
    const std::string bytes = read_bytes(sources.locate("font", settings.file.value, place));
    FT_Library library = nullptr;
    FT_Init_FreeType(&library);
    const std::unique_ptr<FT_LibraryRec_, decltype(&FT_Done_FreeType)> owner(library,
                                                                             FT_Done_FreeType);
    FT_Face face = nullptr;
    if (FT_New_Memory_Face(library, reinterpret_cast<const FT_Byte*>(bytes.data()),
                           static_cast<FT_Long>(bytes.size()), 0, &face) != 0 ||
        (FT_IS_SCALABLE(face) ? FT_Set_Pixel_Sizes(face, 0, settings.size)
                              : FT_Select_Size(face, 0)) != 0) {
        reject(place,
               "{} is not a font that can be read; use TrueType, OpenType, BDF, PCF or a picture",
               in_quotes(settings.file.value));
    }
    const int ascent = whole_pixels(face->size->metrics.ascender);
    Font font{.height = std::max(ascent - whole_pixels(face->size->metrics.descender), 1)};
    for (const char32_t letter : wanted) {
        const FT_UInt index = FT_Get_Char_Index(face, letter);
        // Hinting differs between versions of FreeType, and widths decide where pages break.
        if (index == 0 || FT_Load_Glyph(face, index, FT_LOAD_RENDER | FT_LOAD_NO_HINTING) != 0)
            continue;
        const FT_GlyphSlotRec& slot = *face->glyph;
        Font::Glyph& glyph = font.glyphs[letter];
        glyph.advance = std::max(whole_pixels(slot.advance.x), 0);
        if (!is_drawable(slot.bitmap)) continue;
        const Point corner =
            Rect{}.grown(largest_glyph).nearest_to({slot.bitmap_left, ascent - slot.bitmap_top});
        glyph.picture = pictures.add(image_of(slot.bitmap),
                                     doc::Affine::shift(doc::Vector::of(corner)), white, place);
    }
    return font;
}

}  // namespace lintel
