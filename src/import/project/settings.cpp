#include "import/project/settings.hpp"

#include <fmt/format.h>
#include "import/project/rule_settings.hpp"
#include "import/text/cook_languages.hpp"

namespace lintel {
namespace {

using Given = SettingValue;
using Setter = void (*)(Project&, const Given&);

void choose_preset(Project& project, const Given& value) {
    project.rules = value.choice({"classic", "oracle"}) == 0 ? Rules{} : Rules::oracle();
    for (const auto& [key, stated] : project.rule_settings)
        rule_setters().at(key)(project.rules, {key, stated});
}

const std::map<std::string_view, Setter>& setters() {
    static const std::map<std::string_view, Setter> table{
        {"game.title", [](Project& p, const Given& v) { p.title = v.property().value; }},
        {"game.id", [](Project& p, const Given& v) { p.id = v.property().value; }},
        {"game.title_screen", [](Project& p, const Given& v) { p.has_title = v.flag(); }},
        {"game.rewind", [](Project& p, const Given& v) { p.offers_rewind = v.flag(); }},
        {"game.autosave", [](Project& p, const Given& v) { p.autosaves = v.flag(); }},
        {"text.written_in",
         [](Project& p, const Given& v) { p.written_in = lower(v.property().value); }},
        {"text.language", [](Project& p, const Given& v) { p.language = v.property(); }},
        {"text.speed",
         [](Project& p, const Given& v) { p.text_speed = v.integer(0, limits::text_speed); }},
        {"game.start", [](Project& p, const Given& v) { p.start = v.property(); }},
        {"game.level", [](Project& p, const Given& v) { p.level = v.property(); }},
        {"view.size", [](Project& p, const Given& v) { p.view = v.size(longest_view_side); }},
        {"view.hud", [](Project& p, const Given& v) { p.presentation.shows_hud = v.flag(); }},
        {"view.fade_roofs",
         [](Project& p, const Given& v) { p.presentation.fades_roofs = v.flag(); }},
        {"view.silhouette",
         [](Project& p, const Given& v) { p.presentation.shows_silhouette = v.flag(); }},
        {"view.shadows",
         [](Project& p, const Given& v) {
             p.presentation.shadows = v.choice<ShadowMode>({"airborne", "always", "never"});
         }},
        {"camera.mode",
         [](Project& p, const Given& v) {
             p.camera.mode = v.choice<CameraMode>({"follow", "rooms"});
         }},
        {"camera.room",
         [](Project& p, const Given& v) { p.camera.room = v.size(longest_view_side); }},
        {"camera.scroll",
         [](Project& p, const Given& v) { p.camera.scroll = v.integer(0, limits::speed); }},
        {"camera.drift",
         [](Project& p, const Given& v) { p.camera.drift = v.integer(0, limits::box_side); }},
        {"hero.sprite", [](Project& p, const Given& v) { p.hero_sprite = v.property(); }},
        {"hero.health",
         [](Project& p, const Given& v) { p.hero_health = v.integer(1, limits::health); }},
        {"hero.items", [](Project& p, const Given& v) { p.hero_items = v.property(); }},
        {"rules.preset", choose_preset},
    };
    return table;
}

/// The known keys of the same table as `key`, or else the names of all the tables.
std::vector<std::string> keys_like(const std::string& key) {
    std::vector<std::string> known{"text.font", "text.font_size", "text.font_frame",
                                   "text.font_letters"};
    for (const auto& [name, setter] : setters()) known.emplace_back(name);
    for (const auto& [name, setter] : rule_setters()) known.emplace_back(name);
    const auto table_of = [](std::string_view name) { return name.substr(0, name.rfind('.')); };
    std::erase_if(known, [&](const std::string& name) { return table_of(name) != table_of(key); });
    std::sort(known.begin(), known.end());
    if (!known.empty()) return known;
    return {"game.*",         "view.*",           "camera.*",         "hero.*",
            "text.*",         "rules.*",          "sprites.NAME.*",   "items.NAME.*",
            "terrain.NAME.*", "renamed.maps.OLD", "renamed.items.OLD"};
}

using Given = SettingValue;
template <typename Table>
using Fields = std::map<std::string_view, void (*)(Table&, const Given&)>;

const Fields<ItemSettings>& item_fields() {
    using S = ItemSettings;
    static const Fields<S> fields{
        {"sprite", [](S& s, const Given& v) { s.sprite = v.property(); }},
        {"use",
         [](S& s, const Given& v) {
             s.item.use = v.choice<Use>(
                 {"none", "sword", "jump", "lift", "swim", "shoot", "boomerang", "bomb", "boost"});
         }},
        {"ammo", [](S& s, const Given& v) { s.ammo = v.property(); }},
        {"most", [](S& s, const Given& v) { s.item.most = v.integer(1, limits::item_count); }},
        {"heals", [](S& s, const Given& v) { s.item.heals = v.health(); }},
        {"adds_health", [](S& s, const Given& v) { s.item.adds_health = v.health(); }},
        {"spent", [](S& s, const Given& v) { s.item.spent = v.flag(); }},
        {"counted", [](S& s, const Given& v) { s.item.counted = v.flag(); }},
        {"speed", [](S& s, const Given& v) { s.item.speed = v.speed(Fixed::one / 16); }},
        {"range", [](S& s, const Given& v) { s.item.range = v.integer(1, limits::image_side); }},
        {"damage", [](S& s, const Given& v) { s.item.damage = v.health(); }},
        {"stun", [](S& s, const Given& v) { s.item.stun = v.ticks(); }},
        {"ticks", [](S& s, const Given& v) { s.item.ticks = v.ticks(); }},
        {"blast", [](S& s, const Given& v) { s.item.blast = v.integer(1, limits::box_side); }},
    };
    return fields;
}

const Fields<TerrainSettings>& terrain_fields() {
    using S = TerrainSettings;
    static const Fields<S> fields{
        {"speed", [](S& s, const Given& v) { s.ground.speed = v.factor(); }},
        {"hazard",
         [](S& s, const Given& v) {
             s.ground.hazard = v.choice<Hazard>({"none", "fall", "sink", "swim"});
         }},
        {"slippery", [](S& s, const Given& v) { s.ground.slippery = v.ticks(); }},
        {"damage", [](S& s, const Given& v) { s.ground.damage = v.health(); }},
        {"pushes", [](S& s, const Given& v) { s.ground.pushes = v.facing(); }},
        {"push_speed", [](S& s, const Given& v) { s.ground.push_speed = v.speed(); }},
        {"one_way", [](S& s, const Given& v) { s.ground.one_way = v.facing(); }},
        {"cuts", [](S& s, const Given& v) { s.ground.cuts = v.flag(); }},
        {"drops", [](S& s, const Given& v) { s.drops = v.property(); }},
        {"wading", [](S& s, const Given& v) { s.wading = v.property(); }},
    };
    return fields;
}

template <typename Table>
bool apply_field(const Fields<Table>& fields, std::string_view field,
                 std::map<std::string, Table>& tables, const std::string& name,
                 const Given& value) {
    const auto setter = fields.find(field);
    if (setter != fields.end()) setter->second(tables[name], value);
    return setter != fields.end();
}

const Fields<SpriteSettings>& sprite_fields() {
    using S = SpriteSettings;
    static const Fields<S> fields{
        {"image", [](S& s, const Given& v) { s.image = v.property(); }},
        {"frame", [](S& s, const Given& v) { s.frame = v.size(limits::image_side); }},
        {"foot", [](S& s, const Given& v) { s.foot = v.point(); }},
        {"box", [](S& s, const Given& v) { s.box = v.size(limits::box_side); }},
        {"frame_ms", [](S& s, const Given& v) { s.frame_ms = v.integer(1, limits::frame_ms); }},
    };
    return fields;
}

bool apply_sprite_setting(Project& project, const std::vector<std::string_view>& path,
                          const Given& value) {
    const std::string name(path[1]);
    if (path.size() == 4 && path[2] == "animations") {
        project.sprites[name].animations[std::string(path[3])] = value.integers(
            0, std::numeric_limits<int>::max(), "a list of frame numbers such as [0, 1, 2]");
    } else if (path.size() != 3 ||
               !apply_field(sprite_fields(), path[2], project.sprites, name, value)) {
        return false;
    }
    doc::Property& image = project.sprites[name].image;
    if (image.value.empty()) image.place = value.property().place;
    return true;
}

/// Whether play reads it, and cooking does not.
bool outlasts_cooking(std::string_view key) {
    constexpr auto cooked =
        std::to_array<std::string_view>({"rules.preset", "rules.hero_box", "rules.actor_box",
                                         "rules.walls", "rules.enemy.health", "camera.mode"});
    constexpr auto others =
        std::to_array<std::string_view>({"game.title", "game.title_screen", "game.rewind",
                                         "game.autosave", "text.speed", "text.language"});
    if (key.starts_with("rules.") || key.starts_with("view.") || key.starts_with("camera."))
        return std::find(cooked.begin(), cooked.end(), key) == cooked.end();
    return std::find(others.begin(), others.end(), key) != others.end();
}

void apply_to_cooked(Content& content, const std::vector<std::string>& settings,
                     const SourceLocation& place) {
    Project project{.title = content.title,
                    .has_title = content.has_title,
                    .offers_rewind = content.offers_rewind,
                    .autosaves = content.autosaves,
                    .text_speed = content.text_speed,
                    .view = content.view,
                    .rules = content.rules,
                    .camera = content.camera,
                    .presentation = content.presentation};
    for (const std::string& setting : settings) {
        apply_override(project, setting, place);
        const std::string key = lower(trim(std::string_view(setting).substr(0, setting.find('='))));
        if (!outlasts_cooking(key))
            reject(place,
                   "{} was fixed when the game was packed; set it on the game's own folder, or "
                   "give it to `lintel pack --set`",
                   in_quotes(key));
    }
    content.title = project.title;
    content.has_title = project.has_title;
    content.offers_rewind = project.offers_rewind;
    content.autosaves = project.autosaves;
    content.text_speed = project.text_speed;
    content.view = project.view;
    content.rules = project.rules;
    content.camera = project.camera;
    content.presentation = project.presentation;
    if (!project.language.value.empty())
        content.first_language = index_of_language(content, project.language);
}

}  // namespace

bool apply_setting(Project& project, std::string_view key, const doc::Property& value) {
    const std::string name = lower(trim(key));
    if (const auto rule = rule_setters().find(name); rule != rule_setters().end()) {
        rule->second(project.rules, {name, value});
        project.rule_settings[name] = value;
        return true;
    }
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
    const auto setter = setters().find(name);
    if (setter == setters().end())
        return apply_table_setting(project, split(name, "."), {name, value});
    setter->second(project, {name, value});
    return true;
}

void apply_override(Project& project, std::string_view assignment, const SourceLocation& place) {
    const std::size_t equals = assignment.find('=');
    if (equals == std::string_view::npos) {
        reject(place, "{} has no value; write KEY=VALUE, such as rules.speed=2",
               in_quotes(assignment));
    }
    std::string_view value = trim(assignment.substr(equals + 1));
    if (value.size() >= 2 && value.front() == '"' && value.back() == '"')
        value = value.substr(1, value.size() - 2);
    std::string text(value);
    // A list may be written as in the file.
    if (value.starts_with("[\"") && value.ends_with(']'))
        std::erase_if(text,
                      [](char letter) { return letter == '[' || letter == ']' || letter == '"'; });
    const std::string_view key = assignment.substr(0, equals);
    if (apply_setting(project, key, {text, place})) return;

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
    constexpr int largest = 256;
    if (key == "font") {
        font.file = value.property();
    } else if (key == "font_size") {
        font.size = value.integer(4, largest);
    } else if (key == "font_frame") {
        font.frame = value.size(largest);
    } else if (key == "font_letters") {
        font.letters = value.property().value;
    } else {
        return false;
    }
    return true;
}

bool apply_table_setting(Project& project, const std::vector<std::string_view>& path,
                         const SettingValue& value) {
    if (path.size() < 3) return false;
    if (path[0] == "sprites") return apply_sprite_setting(project, path, value);
    if (path.size() > 3) return false;
    if (path[0] == "items")
        return apply_field(item_fields(), path[2], project.items, std::string(path[1]), value);
    return path[0] == "terrain" &&
           apply_field(terrain_fields(), path[2], project.terrain, terrain_key(path[1]), value);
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
