#include "import/text/cook_font_font_file.hpp"

#include <freetype/freetype.h>
#include <memory>
#include "core/text.hpp"

namespace lintel {
namespace {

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

Font cook_font_file(Sources& sources, PictureCook& pictures, const FontSettings& settings,
                    const std::set<char32_t>& wanted) {
    const Place& place = settings.file.place;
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
