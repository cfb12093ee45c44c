#include "import/project/settings_settings.hpp"

#include <fmt/format.h>
#include "import/project/rule_settings.hpp"
#include "import/project/settings_table_settings.hpp"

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

void apply_override(Project& project, std::string_view assignment, const Place& place) {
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
    } catch (const Rejection& rejection) {
        return rejection.diagnostic.message;
    }
}

}  // namespace lintel
