#include "import/text/cook_languages.hpp"

#include <fmt/format.h>
#include "core/spelling.hpp"
#include "core/text.hpp"
#include "import/project/project.hpp"
#include "import/project/toml_file.hpp"
#include "import/text/cook_font.hpp"

namespace lintel {
namespace {

constexpr int newest_translation_format = 1;

/// A language before its font is cooked.
struct Draft {
    Language language;
    FontSettings font;
    std::vector<doc::Property> texts;
};

void read_translations(Sources& sources, const toml::table& table, const SourceLocation& file,
                       Draft& draft) {
    for (const auto& [original, node] : table) {
        const SourceLocation place = place_of(node, file);
        if (!node.is_string()) {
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
    check_format(table, file, newest_translation_format);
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

std::vector<Draft> read_languages(CookContext& context) {
    const Project& project = context.project;
    const std::string& own = project.written_in;
    std::vector<Draft> drafts{{{.code = own, .name = own == "en" ? "English" : own},
                               project.font,
                               context.message_sources}};
    for (const auto& [code, path] : files_under(project.folder / "languages", {".toml"})) {
        Draft& draft = code == own
                           ? drafts.front()
                           : drafts.emplace_back(Draft{{.code = code, .name = code}, project.font});
        read_language(context.sources, path, draft);
    }
    return drafts;
}

void add_letters(const std::vector<Field>& fields, std::set<char32_t>& letters);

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
        for (const doc::Property& text : draft.texts) add_letters(text.value, letters);
    }
    for (const auto& [name, script] : content.modules) add_letters(script.text, letters);
    for (const Item& item : content.items) add_letters(item.name, letters);
    for (const Map& map : content.maps) {
        if (map.script) add_letters(map.script->text, letters);
        add_letters(map.fields, letters);
        for (const auto& [name, fields] : map.fields_of_actors) add_letters(fields, letters);
        for (const Marker& marker : map.markers.all()) add_letters(marker.fields, letters);
    }
    return letters;
}

/// Hebrew, Arabic, the scripts of India and their neighbours.
bool needs_shaping(char32_t letter) {
    return letter >= 0x590 && letter < 0xe00;
}

void check_letters(Sources& sources, const Font& font, const doc::Property& text) {
    const std::u32string letters = letters_of(text.value);
    if (const auto missing = font.first_missing(letters)) {
        sources.warn(text.place,
                     "the font has no U+{:04X}, so it shows as '?'; set 'font' to one that has",
                     static_cast<std::uint32_t>(*missing));
    } else if (std::any_of(letters.begin(), letters.end(), needs_shaping)) {
        sources.warn(text.place,
                     "letters are drawn one by one from left to right, which is wrong for this "
                     "script; write it in visual order, or use a picture");
    }
}

}  // namespace

void cook_languages(CookContext& context) {
    Content& content = context.content;
    std::vector<Draft> drafts = read_languages(context);
    const auto has_font = [](const Draft& draft) { return !draft.font.file.value.empty(); };
    const std::set<char32_t> letters = std::any_of(drafts.begin(), drafts.end(), has_font)
                                           ? letters_in_use(content, drafts)
                                           : std::set<char32_t>{};
    const Font built_in =
        cook_built_in_font(context.pictures, context.sprites.sheet_called("font").value());
    content.languages.clear();
    for (Draft& draft : drafts) {
        draft.language.font =
            cook_font(context.sources, context.pictures, draft.font, letters, built_in);
        for (const doc::Property& text : draft.texts)
            check_letters(context.sources, draft.language.font, text);
        content.languages.push_back(std::move(draft.language));
    }
    if (!context.project.language.value.empty())
        content.first_language = index_of_language(content, context.project.language);
}

}  // namespace lintel
