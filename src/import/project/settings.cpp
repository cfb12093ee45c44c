#include "import/project/settings.hpp"

#include <fmt/format.h>
#include "core/spelling.hpp"
#include "import/project/toml_file.hpp"

namespace lintel {
namespace {

template <typename T>
void assign(T& field, const ValueType& type, const SettingValue& value) {
    if (parse_value(value.given.value, type, field)) return;
    reject(value.given.place, "setting '{}' is {}; make it {}", value.key,
           in_quotes(value.given.value), expected_value(type));
}

/// Where to keep each setting that names a file or an asset.
using References = std::initializer_list<std::pair<std::string_view, doc::Property*>>;

/// Sets the row called `name` in the table that describes `target`. Returns false if there is none.
template <typename Target>
bool apply_row(Target& target, std::string_view name, const SettingValue& value,
               References references = {}) {
    bool is_known = false;
    for_each_setting(target, [&](auto& field, const Setting& row) {
        if (row.name != name) return;
        assign(field, row.type, value);
        is_known = true;
    });
    for (const auto& [key, kept] : references) {
        if (key == name) *kept = value.given;
    }
    return is_known;
}

bool apply_game_setting(Project& project, const SettingValue& value) {
    const bool is_known = apply_row(project, value.key, value,
                                    {{"game.start", &project.start},
                                     {"game.level", &project.level},
                                     {"text.language", &project.language},
                                     {"hero.sprite", &project.hero_sprite},
                                     {"hero.items", &project.hero_items}});
    project.written_in = lower(project.written_in);
    if (value.key == "rules.preset") {
        project.rules = project.preset == Preset::oracle ? Rules::oracle() : Rules{};
        for (const auto& [key, given] : project.stated_rules) apply_row(project, key, {key, given});
    } else if (is_known && value.key.starts_with("rules.")) {
        project.stated_rules[std::string(value.key)] = value.given;
    }
    return is_known;
}

bool apply_sprite_setting(SpriteSettings& sprite, std::span<const std::string_view> path,
                          const SettingValue& value) {
    if (sprite.image.value.empty()) sprite.image.place = value.given.place;
    if (path.size() == 1) return apply_row(sprite, path[0], value, {{"image", &sprite.image}});
    if (path.size() != 2 || path[0] != "animations") return false;
    assign(sprite.animations[std::string(path[1])],
           types::list("a list of frame numbers such as [0, 1, 2]", 0,
                       std::numeric_limits<int>::max()),
           value);
    return true;
}

/// Sets a key of `[sprites.NAME]`, `[items.NAME]` or `[terrain.NAME]`.
bool apply_table_setting(Project& project, const SettingValue& value) {
    const std::vector<std::string_view> path = split(value.key, ".");
    if (path.size() < 3) return false;
    // An unknown key must not make an entry, which would hide a built-in one.
    const auto edit = [](auto& entries, const std::string& name, auto apply) {
        const auto [entry, is_new] = entries.try_emplace(name);
        const bool is_known = apply(entry->second);
        if (is_new && !is_known) entries.erase(entry);
        return is_known;
    };
    if (path[0] == "sprites") {
        return edit(project.sprites, std::string(path[1]), [&](SpriteSettings& sprite) {
            return apply_sprite_setting(sprite, std::span(path).subspan(2), value);
        });
    }
    if (path.size() > 3) return false;
    if (path[0] == "items") {
        return edit(project.items, std::string(path[1]), [&](ItemSettings& own) {
            return apply_row(own.item, path[2], value,
                             {{"sprite", &own.sprite}, {"ammo", &own.ammo}});
        });
    }
    return path[0] == "terrain" &&
           edit(project.terrain, terrain_key(path[1]), [&](TerrainSettings& own) {
               return apply_row(own.ground, path[2], value,
                                {{"drops", &own.drops}, {"wading", &own.wading}});
           });
}

/// The known keys of the same table as `key`, or else the names of all the tables.
std::vector<std::string> keys_like(const std::string& key) {
    std::vector<std::string> known;
    Project blank;
    for_each_setting(blank, [&](auto&, const Setting& row) { known.emplace_back(row.name); });
    for_each_setting(blank.font, [&](auto&, const Setting& row) {
        known.push_back(fmt::format("text.{}", row.name));
    });
    const auto table_of = [](std::string_view name) { return name.substr(0, name.rfind('.')); };
    std::erase_if(known, [&](const std::string& name) { return table_of(name) != table_of(key); });
    std::sort(known.begin(), known.end());
    if (!known.empty()) return known;
    return {"game.*",         "view.*",           "camera.*",         "hero.*",
            "text.*",         "rules.*",          "sprites.NAME.*",   "items.NAME.*",
            "terrain.NAME.*", "renamed.maps.OLD", "renamed.items.OLD"};
}

bool is_live(std::string_view key) {
    bool found = false;
    GameSettings blank;
    for_each_setting(blank, [&](auto&, const Setting& row) {
        found |= row.name == key && row.effect == Setting::live;
    });
    return found;
}

void apply_to_cooked(Content& content, const std::vector<std::string>& settings,
                     const SourceLocation& place) {
    Project project{content};
    for (const std::string& setting : settings) {
        apply_override(project, setting, place);
        const std::string key = lower(trim(std::string_view(setting).substr(0, setting.find('='))));
        if (!is_live(key))
            reject(place,
                   "{} was fixed when the game was packed; set it on the game's own folder, or "
                   "give it to `lintel pack --set`",
                   in_quotes(key));
    }
    static_cast<GameSettings&>(content) = project;
    if (!project.language.value.empty())
        content.first_language = index_of_language(content, project.language);
}

}  // namespace

bool apply_setting(Project& project, std::string_view key, const doc::Property& value) {
    const std::string name = lower(trim(key));
    if (name.starts_with("text.") &&
        apply_font_setting(project.font, name.substr(5), {name, value}))
        return true;
    // An old name may hold dots of its own.
    for (const auto& [prefix, table] : {std::pair("renamed.maps.", &project.renamed_maps),
                                        std::pair("renamed.items.", &project.renamed_items)}) {
        if (!name.starts_with(prefix)) continue;
        (*table)[name.substr(std::string_view(prefix).size())] = value;
        return true;
    }
    return apply_game_setting(project, {name, value}) ||
           apply_table_setting(project, {name, value});
}

void apply_override(Project& project, std::string_view assignment, const SourceLocation& place) {
    const std::size_t equals = assignment.find('=');
    if (equals == std::string_view::npos) {
        reject(place, "{} has no value; write KEY=VALUE, such as rules.speed=2",
               in_quotes(assignment));
    }
    const std::string_view key = assignment.substr(0, equals);
    if (apply_setting(project, key, {unquoted(trim(assignment.substr(equals + 1))), place})) return;
    reject(place, "there is no setting {}; use one of: {}", in_quotes(key),
           fmt::join(keys_like(lower(trim(key))), ", "));
}

std::optional<std::string> fault_of_override(std::string_view assignment) {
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
    std::vector<std::string_view> codes;
    codes.reserve(content.languages.size());
    for (const Language& language : content.languages) codes.push_back(language.code);
    const auto found = std::find(codes.begin(), codes.end(), lower(code.value));
    if (found == codes.end())
        reject(code.place, "there is no language {}{}; use one of: {}", in_quotes(code.value),
               did_you_mean(code.value, codes), fmt::join(codes, ", "));
    return found - codes.begin();
}

Result<void> override_cooked(Content& content, const std::vector<std::string>& settings,
                             const std::filesystem::path& file) {
    try {
        apply_to_cooked(content, settings, SourceLocation(file));
        return {};
    } catch (const ImportError& error) {
        return tl::unexpected(error.diagnostic);
    }
}

}  // namespace lintel
