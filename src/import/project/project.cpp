#include "import/project/project.hpp"

#include <fmt/format.h>
#include "import/project/toml_file.hpp"

namespace lintel {
namespace {

constexpr int newest_project_format = 1;

/// The end of the comment or string that starts at `at`; `at` if none does.
std::size_t end_of_literal(std::string_view text, std::size_t at) {
    const char opener = text[at];
    if (opener == '#') return std::min(text.find('\n', at), text.size());
    if (opener != '"' && opener != '\'') return at;
    const std::string_view start = text.substr(at);
    const bool is_long = start.starts_with(std::string(3, opener));
    const std::string_view quotes = start.substr(0, is_long ? 3 : 1);
    for (at += quotes.size(); at < text.size() && !text.substr(at).starts_with(quotes); ++at) {
        if (opener == '"' && text[at] == '\\') ++at;
    }
    // A long string may end in quotes of its own.
    return std::min(is_long ? text.find_first_not_of(opener, at) : at + 1, text.size());
}

// toml++ 3.3 limits how deeply values nest, but overflows the stack on a very long dotted key.
void check_key_depth(std::string_view text, const SourceLocation& file) {
    int dots = 0;
    for (std::size_t at = 0; at < text.size(); ++at) {
        if (const std::size_t end = end_of_literal(text, at); end > at) {
            at = end - 1;
            continue;
        }
        if (text[at] == '\n' || text[at] == ',') dots = 0;
        if (text[at] == '.' && ++dots > limits::nesting) {
            reject(file.on_line(LineIndex(text).line_of(at)),
                   "keys nest deeper than the limit of {}; flatten them", limits::nesting);
        }
    }
}

/// The value of `--set`, less the quotes of a string or a list of strings. Unlike in TOML, a
/// backslash is no escape, so that a Windows path works.
std::string unquoted(std::string text) {
    if (text.size() > 1 && text.front() == '"' && text.back() == '"')
        text = text.substr(1, text.size() - 2);
    if (text.starts_with("[\"") && text.ends_with(']'))
        std::erase_if(text,
                      [](char letter) { return letter == '[' || letter == ']' || letter == '"'; });
    return text;
}

bool apply_game_setting(Project& project, const SettingValue& value) {
    const bool is_known = apply_row<GameSettings>(project, value.key, value,
                                                  {{"game.start", &project.start},
                                                   {"game.level", &project.level},
                                                   {"text.language", &project.language},
                                                   {"text.panel", &project.panel},
                                                   {"game.icon", &project.icon},
                                                   {"hero.sprite", &project.hero_sprite},
                                                   {"hero.items", &project.hero_items}});
    project.written_in = lower(project.written_in);
    if (value.key == "rules.preset") {
        project.rules = project.preset == Preset::oracle ? Rules::oracle() : Rules{};
        for (const auto& [key, given] : project.stated) {
            if (key != value.key) apply_row<GameSettings>(project, key, {key, given});
        }
    }
    if (is_known) project.stated[std::string(value.key)] = value.given;
    return is_known;
}

/// Sets a key of `[sprites.NAME]`, `[items.NAME]` or `[terrain.NAME]`.
bool apply_table_setting(Project& project, const SettingValue& value) {
    const std::vector<std::string_view> path = split(value.key, ".");
    if (path.size() < 3) return false;
    if (path[0] == "sprites") return apply_sprite_setting(project.sprites, path, value);
    if (path.size() != 3) return false;
    const std::string name(path[1]);
    // An unknown key must not make an entry, which would hide a built-in one.
    if (path[0] == "items" && find_row<Item>(path[2])) {
        ItemSettings& own = project.items[name];
        project.stated[std::string(value.key)] = value.given;
        return apply_row(own.item, path[2], value, {{"sprite", &own.sprite}, {"ammo", &own.ammo}});
    }
    if (path[0] == "terrain" && find_row<Ground>(path[2])) {
        TerrainSettings& own = project.terrain[terrain_key(name)];
        project.stated[fmt::format("terrain.{}.{}", terrain_key(name), path[2])] = value.given;
        return apply_row(own.ground, path[2], value,
                         {{"drops", &own.drops}, {"wading", &own.wading}});
    }
    return false;
}

/// The known keys of the same table as `key`, or else the names of all the tables.
std::vector<std::string> keys_like(const std::string& key) {
    std::vector<std::string> known;
    Project blank;
    for_each_setting(blank, [&](auto&, const Setting& row) { known.emplace_back(row.name); });
    for_each_setting(blank.font, [&](auto&, const Setting& row) {
        known.push_back(fmt::format("text.{}", row.name));
    });
    for (const std::string_view name : map_key_names) known.push_back(fmt::format("maps.{}", name));
    const auto table_of = [](std::string_view name) { return name.substr(0, name.rfind('.')); };
    std::erase_if(known, [&](const std::string& name) { return table_of(name) != table_of(key); });
    std::ranges::sort(known);
    if (!known.empty()) return known;
    return {"game.*",         "view.*",           "camera.*",          "hero.*",
            "text.*",         "rules.*",          "sprites.NAME.*",    "items.NAME.*",
            "terrain.NAME.*", "renamed.maps.OLD", "renamed.items.OLD", "maps.*",
            "keys.NAME.*"};
}

/// Compares only the last names of keys, since the rest is the same.
std::string hint_for_key(const std::string& key) {
    const std::string table = key.substr(0, key.rfind('.') + 1);
    std::vector<std::string> known = keys_like(key);
    const auto list_rows_of = [&](auto blank) {
        known.clear();
        for_each_setting(blank, [&](auto&, const Setting& row) { known.emplace_back(row.name); });
    };
    if (key.starts_with("items.")) list_rows_of(Item{});
    if (key.starts_with("terrain.")) list_rows_of(Ground{});
    if (key.starts_with("sprites.")) list_rows_of(SpriteOptions{});
    std::vector<std::string_view> names;
    names.reserve(known.size());
    for (const std::string_view name : known) names.push_back(name.substr(name.rfind('.') + 1));
    return did_you_mean(key.substr(table.size()), names);
}

/// Sets a dotted key such as `rules.speed`. Returns false if there is no such setting, and
/// rejects a value that it cannot take.
bool apply_setting(Project& project, std::string_view key, const doc::Property& value) {
    const std::string name = lower(trim(key));

    // An old name may hold dots of its own.
    for (const auto& [prefix, table] : {std::pair("renamed.maps.", &project.renamed_maps),
                                        std::pair("renamed.items.", &project.renamed_items)}) {
        if (!name.starts_with(prefix)) continue;
        (*table)[name.substr(std::string_view(prefix).size())] = value;
        return true;
    }
    if (name.starts_with("maps.")) return apply_map_setting(project.maps, name.substr(5), value);
    if (name.starts_with("keys.")) {
        apply_key_setting(project.keys, name.substr(5), value);
        return true;
    }
    const SettingValue setting{name, value};
    return (name.starts_with("text.") &&
            apply_font_setting(project.font, name.substr(5), setting)) ||
           apply_game_setting(project, setting) || apply_table_setting(project, setting);
}

void apply_table(Sources& sources, const toml::table& table, const std::string& prefix,
                 const SourceLocation& file, Project& project) {
    for (const auto& [name, node] : table) {
        const std::string key = prefix + std::string(name.str());
        const SourceLocation place = place_of(node, file);
        if (const toml::table* inner = node.as_table()) {
            if (lower(prefix) == "keys.") declare_key(project.keys, lower(name.str()), place);
            apply_table(sources, *inner, key + ".", file, project);
        } else if (key != "format" && !apply_setting(project, key, {as_text(node), place})) {
            sources.warn(place, "there is no setting {}{}, so it is ignored; check its spelling",
                         in_quotes(key), hint_for_key(lower(key)));
        }
    }
}

Project read_built_in(std::string_view name) {
    Warnings ignored;
    Sources sources(ignored);
    Project project;
    apply_table(sources, toml::parse(built_in_file(name)), "", {}, project);
    project.stated.clear();
    return project;
}

/// `prefix` is that of the keys of `target`.
template <typename Target>
void scale_rows(const Project& project, const std::string& prefix, Target& target) {
    for_each_setting(target, [&]<typename T>(T& field, const Setting& row) {
        if constexpr (AnyOf<T, int, Fixed, Size>) {
            if (row.type.is_length && !project.stated.contains(prefix + std::string(row.name)))
                field = project.rules.scale(field);
        }
    });
}

}  // namespace

toml::table read_toml(const std::filesystem::path& path) {
    const std::string text = read_text(path);
    check_key_depth(text, SourceLocation(path));
    try {
        return toml::parse(text);
    } catch (const toml::parse_error& error) {
        reject(SourceLocation(path).on_line(static_cast<int>(error.source().begin.line)),
               "the TOML is broken ({}); mend it here", error.description());
    }
}

void check_format(const toml::table& table, const SourceLocation& file, int newest) {
    const toml::node* format = table.get("format");
    if (format == nullptr || parse_int(as_text(*format), 1, newest)) return;
    reject(place_of(*format, file),
           "the settings are in format {}, and this Lintel reads format {}; use a newer Lintel",
           in_quotes(as_text(*format)), newest);
}

std::string as_text(const toml::node& node) {
    if (const auto* text = node.as_string()) return text->get();
    if (const auto* integer = node.as_integer()) return fmt::format("{}", integer->get());
    if (const auto* number = node.as_floating_point()) return fmt::format("{}", number->get());
    if (const auto* flag = node.as_boolean()) return flag->get() ? "true" : "false";
    const toml::array* items = node.as_array();
    if (items == nullptr) return "?";
    std::vector<std::string> texts;
    for (const toml::node& item : *items) texts.push_back(as_text(item));
    return fmt::format("{}", fmt::join(texts, ","));
}

Project read_project(Sources& sources, const std::filesystem::path& file) {
    const SourceLocation place(file);
    const toml::table table = read_toml(file);
    check_format(table, place, newest_project_format);
    Project project = built_in_project();
    project.folder = file.parent_path();
    apply_table(sources, table, "", place, project);
    return project;
}

void scale_defaults(Project& project) {
    scale_rows<GameSettings>(project, "", project);
    for (auto& [name, own] : project.terrain)
        scale_rows(project, fmt::format("terrain.{}.", name), own.ground);
    for (auto& [name, own] : project.items) {
        const Fixed speed = own.item.speed;
        scale_rows(project, fmt::format("items.{}.", name), own.item);
        // The speed of a boost is a factor.
        if (own.item.use == Use::boost) own.item.speed = speed;
    }
}

const Project& built_in_project() {
    static const Project project = read_built_in("kit.toml");
    return project;
}

const std::map<std::string, SpriteSettings>& built_in_sprites() {
    static const Project project = read_built_in("sprites.toml");
    return project.sprites;
}

std::string path_from(const std::filesystem::path& folder, const std::filesystem::path& file) {
    std::error_code ignored;
    const auto base = std::filesystem::absolute(folder / ".", ignored).lexically_normal();
    const auto target = std::filesystem::absolute(file, ignored).lexically_normal();
    return target.lexically_relative(base).generic_string();
}

std::optional<std::filesystem::path> find_project_around(const std::filesystem::path& folder) {
    std::error_code error;
    std::filesystem::path at = std::filesystem::absolute(folder / ".", error).lexically_normal();
    for (; at.has_relative_path(); at = at.parent_path()) {
        if (std::filesystem::exists(at / project_file_name, error)) return at / project_file_name;
    }
    return std::nullopt;
}

void apply_override(Project& project, std::string_view assignment, const SourceLocation& place) {
    const std::size_t equals = assignment.find('=');
    if (equals == std::string_view::npos) {
        reject(place, "{} has no value; write KEY=VALUE, such as rules.speed=2",
               in_quotes(assignment));
    }
    const std::string_view key = assignment.substr(0, equals);
    const std::string value(trim(assignment.substr(equals + 1)));
    if (apply_setting(project, key, {unquoted(value), place})) return;
    reject(place, "there is no setting {}; use one of: {}", in_quotes(key),
           fmt::join(keys_like(lower(trim(key))), ", "));
}

std::optional<std::string> override_error(std::string_view assignment) {
    try {
        Project scratch;
        apply_override(scratch, assignment, {});
        return std::nullopt;
    } catch (const ImportError& error) {
        return error.diagnostic.message;
    }
}

bool apply_font_setting(FontSettings& font, std::string_view key, const SettingValue& value) {
    return apply_row(font, key, value, {{"font", &font.file}});
}

std::size_t index_of_language(const Content& content, const doc::Property& code) {
    if (const auto found = content.language_called(lower(code.value))) return *found;
    std::vector<std::string_view> codes;
    codes.reserve(content.languages.size());
    for (const Language& language : content.languages) codes.push_back(language.code);
    reject(code.place, "there is no language {}{}; use one of: {}", in_quotes(code.value),
           did_you_mean(code.value, codes), fmt::join(codes, ", "));
}

void override_cooked(Content& content, const std::vector<std::string>& settings,
                     const SourceLocation& place) {
    Project project{content};
    for (const std::string& setting : settings) {
        apply_override(project, setting, place);
        const std::string key = lower(trim(std::string_view(setting).substr(0, setting.find('='))));
        if (find_row<GameSettings>(key) != Setting::live)
            reject(place,
                   "{} was fixed when the game was packed; set it on the game's own folder, or "
                   "give it to `lintel pack --set`",
                   in_quotes(key));
    }
    static_cast<GameSettings&>(content) = project;
    if (!project.language.value.empty())
        content.first_language = index_of_language(content, project.language);
}

}  // namespace lintel
