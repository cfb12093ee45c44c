#include "import/project/map_settings.hpp"

#include <fmt/format.h>
#include <toml++/toml.h>
#include <sstream>
#include "core/diagnostics.hpp"
#include "schema/classes.hpp"

namespace lintel {
namespace {

/// Every piece of a map is tried against every mark.
constexpr int most_marks = 1000;

/// On the command line, a list may still have its brackets and single quotes.
std::vector<doc::Property> marks_in(const doc::Property& value) {
    std::string_view text = trim(value.value);
    const bool is_bracketed = text.starts_with('[') && text.ends_with(']');
    if (is_bracketed) text = text.substr(1, text.size() - 2);
    std::vector<doc::Property> marks = doc::Property{std::string(text), value.place}.as_list();
    for (doc::Property& mark : marks) {
        if (is_bracketed) std::erase(mark.value, '\'');
    }
    return marks;
}

void check_class_rule(const doc::Property& rule) {
    const std::size_t equals = rule.value.rfind('=');
    if (equals == std::string::npos)
        reject(rule.place,
               "setting 'maps.classes' gives {} no class; write NAME = \"CLASS\" under "
               "[maps.classes], or --set maps.classes.NAME=CLASS",
               in_quotes(rule.value));
    const std::string name = lower(trim(std::string_view(rule.value).substr(equals + 1)));
    if (name == no_class || class_called(name).role != ObjectKind::other) return;
    std::vector<std::string_view> known{no_class};
    for (const ObjectClass& type : class_table) {
        if (type.role != ObjectKind::other) known.push_back(type.name);
    }
    reject(rule.place, "setting 'maps.classes' names the class {}{}; use one of: {}",
           in_quotes(name), did_you_mean(name, known), fmt::join(known, ", "));
}

}  // namespace

bool apply_map_setting(MapSettings& maps, std::string_view key, const doc::Property& value) {
    constexpr std::string_view class_prefix = "classes.";
    const bool is_one_class = key.starts_with(class_prefix);
    const auto* name = std::ranges::find(map_key_names, is_one_class ? "classes" : key);
    if (name == map_key_names.end()) return false;
    MapSettings::Entry& entry = maps.entries[name - map_key_names.begin()];
    if (is_one_class) {
        // The first rule that matches wins, and `--set` must win over the file.
        if (!entry) entry.emplace();
        const std::string rule = fmt::format("{}={}", key.substr(class_prefix.size()), value.value);
        entry->insert(entry->begin(), {rule, value.place});
    } else {
        entry = marks_in(value);
    }
    check_limit(
        value.place, std::ssize(*entry), most_marks,
        "an entry of [maps] passes the limit of {} marks; use fewer, with * in their names");
    if (is_one_class) check_class_rule(entry->front());
    if (key == "classes") std::ranges::for_each(*entry, check_class_rule);
    return true;
}

std::string toml_of(const MapSettings& maps, MapKey key) {
    std::vector<std::string> items;
    for (const doc::Property& mark : *maps[key]) {
        const std::string_view text = mark.value;
        const std::size_t equals = text.rfind('=');
        items.push_back(key == MapKey::classes ? toml_string(text.substr(0, equals)) + " = " +
                                                     toml_string(text.substr(equals + 1))
                                               : toml_string(text));
    }
    const std::string_view name = map_key_names[static_cast<std::size_t>(key)];
    if (key == MapKey::classes && !items.empty())
        return fmt::format("{} = {{ {} }}", name, fmt::join(items, ", "));
    return fmt::format("{} = [{}]", name, fmt::join(items, ", "));
}

std::string toml_string(std::string_view text) {
    std::ostringstream quoted;
    quoted << toml::toml_formatter(toml::value(std::string(text)),
                                   toml::format_flags::allow_unicode_strings);
    return quoted.str();
}

}  // namespace lintel
