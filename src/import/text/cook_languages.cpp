#include "import/text/cook_languages.hpp"

#include <fmt/format.h>
#include <freetype/freetype.h>
#include "content/markup.hpp"
#include "content/plurals.hpp"
#include "import/project/toml_file.hpp"
#include "import/sprite/sprite_file.hpp"
#include "import/text/line_breaks.hpp"

namespace lintel {
namespace {

/// What Windows-1252 has from 0x80 to 0x9f, where Latin-1 has control codes. Spaces mark unused
/// codes.
constexpr std::u32string_view beyond_latin_1 = U"€ ‚ƒ„…†‡ˆ‰Š‹Œ Ž  ‘’“”•–—˜™š›œ žŸ";

// Thin spaces, hyphens and the minus sign, which the built-in font draws as ' ' and '-'.
constexpr std::u32string_view other_spaces = U"\u2009\u202f";
constexpr std::u32string_view other_hyphens = U"\u2010\u2011\u2212";

/// Its advance is one pixel past its last column with any ink. A blank gets 3/8 of the cell.
Font::Glyph cook_drawn_glyph(PictureCook& pictures, const Image& image, const SourceLocation& place,
                             int scale = 1) {
    int width = 0;
    for (int y = 0; y < image.size.height; ++y) {
        for (int x = width; x < image.size.width; ++x) {
            if (alpha_of(image.at(x, y)) != 0) width = x + 1;
        }
    }
    return {
        pictures.add(image, doc::Affine::scale(doc::Vector::of(Point{scale, scale})), white, place),
        scale * (width == 0 ? (image.size.width * 3 + 7) / 8 : width + 1)};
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

constexpr int max_glyph_side = 1024;

int rounded_pixels(FT_Pos sixty_fourths) {
    return static_cast<int>(
        std::clamp<FT_Pos>((sixty_fourths + 32) >> 6, -max_glyph_side, max_glyph_side));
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
           std::max(bitmap.width, bitmap.rows) <= max_glyph_side;
}

/// From frames that hold Windows-1252, from the space up.
Font cook_built_in_font(PictureCook& pictures, const doc::SpriteSheet& sheet, int scale) {
    Font font{.height = scale * sheet.frames.front().image.size.height};
    char32_t code = U' ';
    for (const doc::SpriteFrame& frame : sheet.frames) {
        const char32_t letter =
            code - 0x80 < beyond_latin_1.size() ? beyond_latin_1[code - 0x80] : code;
        if (!font.glyphs.contains(letter))
            font.glyphs[letter] = cook_drawn_glyph(pictures, frame.image, sheet.place, scale);
        ++code;
    }
    for (const char32_t letter : other_spaces) font.glyphs.try_emplace(letter, font.glyph(U' '));
    for (const char32_t letter : other_hyphens) font.glyphs.try_emplace(letter, font.glyph(U'-'));
    return font;
}

/// The `wanted` letters that a TrueType, OpenType, BDF or PCF file has.
Font cook_font_file(Sources& sources, PictureCook& pictures, const FontSettings& settings,
                    const std::set<char32_t>& wanted, int scale) {
    const SourceLocation& place = settings.file.place;
    const std::string bytes = read_bytes(sources.locate("font", settings.file.value, place));
    FT_Library library = nullptr;
    FT_Init_FreeType(&library);
    const std::unique_ptr<FT_LibraryRec_, decltype(&FT_Done_FreeType)> owner(library,
                                                                             FT_Done_FreeType);
    FT_Face face = nullptr;
    if (FT_New_Memory_Face(library, reinterpret_cast<const FT_Byte*>(bytes.data()),
                           static_cast<FT_Long>(bytes.size()), 0, &face) != 0 ||
        (FT_IS_SCALABLE(face) ? FT_Set_Pixel_Sizes(face, 0, settings.size.value_or(12 * scale))
                              : FT_Select_Size(face, 0)) != 0) {
        reject(place,
               "{} is not a font that can be read; use TrueType, OpenType, BDF, PCF or a picture",
               in_quotes(settings.file.value));
    }
    const int ascent = rounded_pixels(face->size->metrics.ascender);
    Font font{.height = std::max(ascent - rounded_pixels(face->size->metrics.descender), 1)};
    for (const char32_t letter : wanted) {
        const FT_UInt index = FT_Get_Char_Index(face, letter);
        // Hinting differs between versions of FreeType, and widths decide where pages break.
        if (index == 0 || FT_Load_Glyph(face, index, FT_LOAD_RENDER | FT_LOAD_NO_HINTING) != 0)
            continue;
        const FT_GlyphSlotRec& slot = *face->glyph;
        Font::Glyph& glyph = font.glyphs[letter];
        glyph.advance = std::max(rounded_pixels(slot.advance.x), 0);
        if (!is_drawable(slot.bitmap)) continue;
        const Point corner =
            Rect{}.grown(max_glyph_side).nearest_to({slot.bitmap_left, ascent - slot.bitmap_top});
        glyph.picture = pictures.add(image_of(slot.bitmap),
                                     doc::Affine::shift(doc::Vector::of(corner)), white, place);
    }
    return font;
}

/// A language before its font is cooked.
struct Draft {
    Language language;
    FontSettings font;
    std::vector<doc::Property> texts;  ///< All that its font must be able to show.
};

/// Warns of a form that the language needs and lacks, or has no use for.
void check_plural_forms(Sources& sources, const std::string& code,
                        const std::map<std::string, std::string>& forms,
                        const SourceLocation& place) {
    if (!has_plural_rules(code))
        return sources.warn(place,
                            "the plural rules of {} are not known, so those of English are used; "
                            "name the file by the language's code, such as de or pt-BR",
                            in_quotes(code));
    std::set<std::string_view> used{plural_forms.back(), plural_form_of(code, 0.5),
                                    plural_form_of(code, 1e6)};
    for (int count = 0; count <= 100; ++count) {
        const std::string_view form = plural_form_of(code, count);
        used.insert(form);
        if (!forms.contains(std::string(form)))
            return sources.warn(place,
                                "the plural form '{}' is missing, which {} uses for {}; add it",
                                form, in_quotes(code), count);
    }
    for (const auto& [form, text] : forms) {
        if (!used.contains(form))
            sources.warn(place, "{} never uses the plural form '{}'; remove it", in_quotes(code),
                         form);
    }
}

void read_plurals(Sources& sources, const std::string& original, const toml::table& table,
                  const SourceLocation& place, Draft& draft) {
    std::map<std::string, std::string> forms;
    for (const auto& [form, node] : table) {
        if (std::ranges::count(plural_forms, form.str()) == 0 || !node.is_string()) {
            sources.warn(place,
                         "the translation of {} has {}{}, which is not used; put both sides in "
                         "quotes, or give a text for any of: {}",
                         in_quotes(original), in_quotes(form.str()),
                         did_you_mean(form.str(), {plural_forms.begin(), plural_forms.end()}),
                         fmt::join(plural_forms, ", "));
        } else if (const std::string text = as_text(node); !text.empty()) {
            forms[std::string(form.str())] = text;
            draft.texts.push_back({text, place_of(node, place)});
        }
    }
    if (forms.empty()) return;
    check_plural_forms(sources, draft.language.code, forms, place);
    draft.language.translations[original] = text_in_form(forms, plural_forms.back());
    draft.language.plurals[original] = std::move(forms);
}

void read_translations(Sources& sources, const toml::table& table, const SourceLocation& file,
                       Draft& draft) {
    for (const auto& [original, node] : table) {
        const SourceLocation place = place_of(node, file);
        if (const toml::table* forms = node.as_table()) {
            read_plurals(sources, std::string(original.str()), *forms, place, draft);
        } else if (!node.is_string()) {
            sources.warn(
                place,
                "the translation of {} is not text, so it is not used; put both sides in quotes",
                in_quotes(original.str()));
        } else if (const std::string text = as_text(node); !text.empty()) {
            draft.language.translations[std::string(original.str())] = text;
            draft.texts.push_back({text, place});
        }
    }
}

void read_language(Sources& sources, const std::filesystem::path& path, Draft& draft) {
    const SourceLocation file(path);
    const toml::table table = read_toml(path);
    constexpr int newest_format = 1;
    check_format(table, file, newest_format);
    draft.language.file = file.file();
    for (const auto& [key, node] : table) {
        const doc::Property value{as_text(node), place_of(node, file)};
        if (key == "text" && node.is_table()) {
            read_translations(sources, *node.as_table(), file, draft);
        } else if (key == "name") {
            draft.language.name = value.value;
            draft.texts.push_back(value);
        } else if (key != "format" &&
                   !apply_font_setting(draft.font, key.str(), {key.str(), value})) {
            sources.warn(value.place,
                         "there is no setting {}, so it is ignored; put translations under [text]",
                         in_quotes(key.str()));
        }
    }
}

void add_letters(std::string_view text, std::set<char32_t>& letters) {
    for (const char32_t letter : letters_of(text)) letters.insert(letter);
}

void add_letters(const std::vector<Field>& fields, std::set<char32_t>& letters) {
    for (const Field& field : fields) {
        if (const auto* text = std::get_if<std::string>(&field.value)) add_letters(*text, letters);
        add_letters(field.parts, letters);
    }
}

std::set<char32_t> letters_in_use(const Content& content, const std::vector<Draft>& drafts) {
    std::set<char32_t> letters;
    for (char32_t letter = U' '; letter <= U'\u00ff'; ++letter) letters.insert(letter);
    add_letters(content.title, letters);
    for (const Draft& draft : drafts) {
        add_letters(draft.font.letters, letters);
        for (const doc::Property& text : draft.texts) add_letters(text.value, letters);
    }
    for (const auto& [name, script] : content.modules) add_letters(script.text, letters);
    for (const Item& item : content.items) add_letters(item.name, letters);
    for (const Control& control : content.controls.all()) add_letters(control.label, letters);
    for (const Map& map : content.maps) {
        if (map.script) add_letters(map.script->text, letters);
        add_letters(map.fields, letters);
        for (const auto& [name, fields] : map.fields_of_actors) add_letters(fields, letters);
        for (const Marker& marker : map.markers.all()) add_letters(marker.fields, letters);
    }
    return letters;
}

void check_letters(Sources& sources, const Font& font, const doc::Property& text) {
    const std::u32string letters = letters_of(text.value);
    // Hebrew, Arabic, the scripts of India and their neighbours.
    const auto needs_shaping = [](char32_t letter) { return letter >= 0x590 && letter < 0xe00; };
    if (const auto missing = font.first_missing(letters)) {
        sources.warn(text.place,
                     "the font has no U+{:04X}, so it shows as '?'; set 'font' to one that has",
                     static_cast<std::uint32_t>(*missing));
    } else if (std::ranges::any_of(letters, needs_shaping)) {
        sources.warn(text.place,
                     "letters are drawn one by one from left to right, which is wrong for this "
                     "script; write it in visual order, or use a picture");
    }
}

/// Cooks the sprites that a text shows as icons, and reports any bad tag.
void cook_markup(Sources& sources, const doc::Property& text, SpriteLibrary& sprites,
                 Content& content) {
    for (const std::string& name : icons_named_in(text.value)) {
        if (!content.item_called(name) && name != "font" && sprites.knows(name))
            content.sprite_names.try_emplace(name, sprites.built_in(name));
    }
    if (const std::string fault = fault_in_markup(content, text.value); !fault.empty())
        sources.flaw(text.place, "{}", fault);
}

}  // namespace

void cook_languages(Sources& sources, const Project& project,
                    const std::vector<doc::Property>& messages, SpriteLibrary& sprites,
                    PictureCook& pictures, Content& content) {
    const std::string& own = project.written_in;
    std::vector<Draft> drafts{
        {{.code = own, .name = own == "en" ? "English" : own}, project.font, messages}};
    for (const auto& [code, path] : files_under(project.folder / "languages", {".toml"})) {
        if (code != own) drafts.push_back({{.code = code, .name = code}, project.font});
        read_language(sources, path, code == own ? drafts.front() : drafts.back());
    }

    const auto has_font = [](const Draft& draft) { return !draft.font.file.value.empty(); };
    std::set<char32_t> letters;
    if (std::ranges::any_of(drafts, has_font)) letters = letters_in_use(content, drafts);
    const int scale = project.rules.scale.whole();
    // A game's own picture of the built-in font keeps its size, as its other sprites do.
    const Font built_in = cook_built_in_font(pictures, sprites.sheet_called("font").value(),
                                             project.sprites.contains("font") ? 1 : scale);
    content.languages.clear();
    for (Draft& draft : drafts) {
        Font& font = draft.language.font;
        if (!has_font(draft)) {
            font = built_in;
        } else if (sprite_format_of(draft.font.file.value) == SpriteFormat::none) {
            font = cook_font_file(sources, pictures, draft.font, letters, scale);
        } else {
            font = cook_picture_font(sources, pictures, draft.font);
        }
        // The built-in font has the letters that a game's own lacks.
        font.glyphs.insert(built_in.glyphs.begin(), built_in.glyphs.end());
        note_line_breaks(font);
        for (const doc::Property& text : draft.texts) {
            check_letters(sources, font, text);
            if (content.has_markup) cook_markup(sources, text, sprites, content);
        }
        content.languages.push_back(std::move(draft.language));
    }
    if (!project.language.value.empty())
        content.first_language = index_of_language(content, project.language);
}

}  // namespace lintel
