// Brings the manual's tables, lintel.d.lua and the Tiled projects up to date with src/schema.
// Usage: lintel_reference CHECKOUT [--check]. With `--check` it only lists what is out of date.
//
// In a text file, it fills what lies between a line with "generated: NAME" and one with "end of
// generated". `regions` has the names.
#include <fmt/format.h>
#include <filesystem>
#include <fstream>
#include <map>
#include "apps/generators/reference/tiled_project.hpp"
#include "schema/actor_fields.hpp"
#include "schema/editor_fields.hpp"
#include "schema/events.hpp"
#include "schema/hero_states.hpp"
#include "schema/keys.hpp"
#include "schema/sprite_options.hpp"

namespace lintel {
namespace {

using Names = std::vector<std::string_view>;

/// The names of those `rows` that pass `test`.
Names names_of(const auto& rows, auto test) {
    Names names;
    for (const auto& row : rows) {
        if (test(row)) names.push_back(row.name);
    }
    return names;
}

std::string as_code(const Names& names) {
    return names.empty() ? "" : fmt::format("`{}`", fmt::join(names, "`, `"));
}

/// As lintel.toml would have it; blank for none.
template <typename T>
std::string text_of(const T& value, const ValueType& type) {
    if constexpr (AnyOf<T, bool, int>) {
        return fmt::format("{}", value);
    } else if constexpr (std::same_as<T, Fixed>) {
        return fmt::format("{}", 1.0 * value.raw / Fixed::one);
    } else if constexpr (std::same_as<T, Size>) {
        return fmt::format("\"{}x{}\"", value.width, value.height);
    } else if constexpr (std::same_as<T, HitReaction>) {
        return fmt::format("[{}, {}]", value.invincible, value.knockback);
    } else if constexpr (std::same_as<T, std::array<int, 3>>) {
        return fmt::format("[{}]", fmt::join(value, ", "));
    } else if constexpr (std::same_as<T, std::string>) {
        return value.empty() ? "" : '"' + value + '"';
    } else if constexpr (std::is_enum_v<T> && !AssetRef<T>) {
        return fmt::format("\"{}\"", type.names[static_cast<std::size_t>(value)]);
    } else {
        return "";
    }
}

// The manual.

/// The rules of moves, such as `rules.jump.launch`, have a table of their own.
template <typename Target>
std::string settings_table(bool of_moves = false) {
    std::string text = "| Key | Meaning | Default |\n|---|---|---|\n";
    Target defaults;
    for_each_setting(defaults, [&](const auto& value, const Setting& row) {
        std::string shown = text_of(value, row.type);
        if (!shown.empty() && !parse_number(shown)) shown = as_code({shown});
        if (!row.shown_default.empty()) shown = row.shown_default;
        if (of_moves != (std::ranges::count(row.name, '.') == 2)) return;
        const std::string_view name = row.name.substr(of_moves ? row.name.find('.') + 1 : 0);
        text += fmt::format("| `{}` | {} | {} |\n", name, row.description, shown);
    });
    return text;
}

/// Leaves out the properties that all of `group` take, which the page lists by themselves.
std::string classes_table(std::string_view group, bool (*is_listed)(const ObjectClass&)) {
    std::string text = "| Class | What it is | Properties |\n|---|---|---|\n";
    for (const ObjectClass& type : class_table) {
        if (!is_listed(type)) continue;
        const Names own = names_of(property_table, [&](const PropertyInfo& row) {
            const auto lacks_it = [&](auto& one) { return one.is_in(group) && !one.takes(row); };
            return type.takes(row) && !row.description.empty() &&
                   std::ranges::any_of(class_table, lacks_it);
        });
        const std::string names = fmt::format("{} {}", type.name, type.aliases);
        text += fmt::format("| {} | {} | {} |\n", as_code(split(names, " ")), type.description,
                            as_code(own));
    }
    return text;
}

/// Such as "`false`; `true` for `rock`".
std::string defaults_among(const Names& classes, const PropertyInfo& row) {
    std::map<std::string, Names> by_default;
    for (const std::string_view name : classes)
        by_default[default_of(row, class_called(name))].push_back(name);
    by_default.erase("");
    std::vector<std::string> parts;
    for (const auto& [value, names] : by_default) {
        const bool is_general = names.size() * 2 > classes.size();
        const std::string shown = parse_number(value) ? value : as_code({value});
        parts.insert(is_general ? parts.begin() : parts.end(),
                     is_general ? shown : shown + " for " + as_code(names));
    }
    return fmt::format("{}", fmt::join(parts, "; "));
}

/// A table of one class has only the properties that are particular to it.
std::string properties_table(bool (*is_listed)(const ObjectClass&)) {
    std::string text = "| Property | Applies to | Meaning | Default |\n|---|---|---|---|\n";
    const Names listed = names_of(class_table, is_listed);
    for (const PropertyInfo& row : property_table) {
        const Names owners =
            names_of(class_table, [&](auto& type) { return is_listed(type) && type.takes(row); });
        const bool is_for_all = owners == listed;
        if (owners.empty() || row.description.empty() ||
            (listed.size() == 1 && row.owners != listed[0]))
            continue;
        constexpr std::string_view opening = ". The default is ";
        const std::size_t end = row.description.find(opening);
        std::string shown = defaults_among(owners, row);
        if (end != std::string_view::npos) shown = row.description.substr(end + opening.size());
        if (shown.starts_with("the ")) shown[0] = 'T';
        text +=
            fmt::format("| `{}` | {} | {} | {} |\n", row.name, is_for_all ? "All" : as_code(owners),
                        row.description.substr(0, end), shown);
    }
    return text;
}

std::string keys_table() {
    // SDL names a pad's buttons by the letters on one make of pad.
    const std::map<std::string_view, std::string_view> buttons{
        {"a", "South button"}, {"b", "East button"}, {"x", "West button"},
        {"y", "North button"}, {"start", "Start"},   {"rightshoulder", "Right shoulder"}};
    std::string text = "| Key | Keyboard | Pad | What it does |\n|---|---|---|---|\n";
    for (const ControlInfo& key : key_table) {
        Names keyboard = split(key.keyboard, ",");
        std::ranges::replace(keyboard, std::string_view("Return"), "Enter");
        const std::string_view pad = key.pad.starts_with("dp") ? "Stick, D-pad" : key.pad;
        text += fmt::format("| `{}` | {} | {} | {} |\n", key.name, fmt::join(keyboard, ", "),
                            buttons.contains(pad) ? buttons.at(pad) : pad, key.description);
    }
    return text;
}

std::string events_table() {
    std::string text = "| Event | When it happens | The handler's arguments |\n|---|---|---|\n";
    for (const EventInfo& event : event_kinds) {
        if (!event.when.empty())
            text += fmt::format("| `{}` | {} | {} |\n", event.name, event.when, event.arguments);
    }
    return text;
}

std::string states_table() {
    std::string text = "| State | Meaning | He can be hurt |\n|---|---|---|\n";
    for (const HeroStateInfo& state : hero_states) {
        text += fmt::format("| `{}` | {} | {} |\n", state.name, state.description,
                            (state.allows & allows::harm) != 0 ? "Yes" : "No");
    }
    return text;
}

std::string verbs_table() {
    std::string text = "| Verb | It begins when |\n|---|---|\n";
    for (const VerbInfo& verb : verb_table)
        text += fmt::format("| `{}` | {} |\n", verb.name, verb.begins);
    return text;
}

// lintel.d.lua.

std::string lua_union(const auto& names) {
    return fmt::format("\"{}\"", fmt::join(names, "\"|\""));
}

std::string lua_thing_fields() {
    std::string text = fmt::format("---@field class string One of {}.\n",
                                   as_code(names_of(actor_kinds, [](auto&) { return true; })));
    for_each_actor_field([&](const FieldInfo& row, auto) {
        if (row.is(field::readable))
            text +=
                fmt::format("---@field {}{}{}{}\n", row.name, row.lua.starts_with('?') ? "" : " ",
                            row.lua, row.is(field::assignable) ? "" : " Read only.");
    });
    return text;
}

std::string lua_spawn_options() {
    const std::map<ValueType::Form, std::string_view> types{{ValueType::flag, "boolean"},
                                                            {ValueType::integer, "number"},
                                                            {ValueType::number, "number"}};
    std::string text;
    for (const PropertyInfo& row : property_table) {
        const auto takes_it = [&](const ObjectClass& type) {
            return type.takes(row) && !type.is(ObjectClass::editor_only);
        };
        if (row.name != "z" && types.contains(row.type.form) && !row.description.empty() &&
            std::ranges::any_of(class_table, takes_it))
            text += fmt::format("---@field {}? {}\n", row.name, types.at(row.type.form));
    }
    return text;
}

std::map<std::string, std::string> regions() {
    const auto is_walker = [](const ObjectClass& type) { return type.is_in("walkers"); };
    const auto is_thing = [](const ObjectClass& type) { return type.is_in("things"); };
    const auto is_declaration = [](const ObjectClass& type) { return type.name == "declaration"; };
    const auto is_general = [](const ObjectClass& type) {
        return !type.is_in("things") && !type.description.empty();
    };
    const auto is_no_actor = [](const ObjectClass& type) {
        return !type.is_in("actors") && type.name != "declaration" && type.name != "entry";
    };
    const Names events = names_of(event_kinds, [](auto& event) { return !event.when.empty(); });
    return {
        {"settings", settings_table<GameSettings>()},
        {"settings of moves", settings_table<GameSettings>(true)},
        {"settings of items", settings_table<Item>()},
        {"settings of terrain", settings_table<Ground>()},
        {"settings of fonts", settings_table<FontOptions>()},
        {"settings of sprites", settings_table<SpriteOptions>()},
        {"classes", classes_table("objects", is_general)},
        {"classes of things", classes_table("things", is_thing)},
        {"properties", properties_table(is_no_actor)},
        {"properties of walkers", properties_table(is_walker)},
        {"properties of things", properties_table(is_thing)},
        {"properties of declarations", properties_table(is_declaration)},
        {"keys", keys_table()},
        {"events", events_table()},
        {"hero states", states_table()},
        {"verbs", verbs_table()},
        {"verb names", fmt::format("---@alias lintel.Verb {}\n", lua_union(verb_names))},
        {"names", fmt::format("---@alias lintel.Key {}|string\n---@alias lintel.Event {}\n",
                              lua_union(key_names), lua_union(events))},
        {"thing fields", lua_thing_fields()},
        {"spawn options", lua_spawn_options()},
    };
}

std::string with_regions_filled(std::string text) {
    static const auto filling = regions();
    constexpr std::string_view marker = "-- generated: ";
    for (std::size_t at = 0; (at = text.find(marker, at)) != std::string::npos;) {
        at += marker.size();
        const std::string name(trim(text.substr(at, text.find_first_of("-\n", at) - at)));
        const std::size_t end = text.find("-- end of generated", at);
        if (end == std::string::npos || !filling.contains(name))
            throw std::runtime_error(
                fmt::format("the region '{}' is unknown, or has no end", name));
        at = text.find('\n', at) + 1;
        // A Markdown table needs a blank line on each side.
        const std::string_view gap = filling.at(name).starts_with('|') ? "\n" : "";
        text.replace(at, text.rfind('\n', end) + 1 - at,
                     fmt::format("{0}{1}{0}", gap, filling.at(name)));
    }
    return text;
}

/// Returns whether all is now up to date.
bool update(const std::filesystem::path& root, bool only_checks) {
    bool is_current = true;
    for (const char* folder : {"docs", "assets", "games", "examples"}) {
        for (const auto& entry : std::filesystem::recursive_directory_iterator(root / folder)) {
            const std::filesystem::path& file = entry.path();
            const bool is_project = file.extension() == ".tiled-project";
            if (!is_project && file.extension() != ".md" && file.filename() != "lintel.d.lua")
                continue;
            std::ifstream input(file, std::ios::binary);
            const std::string before(std::istreambuf_iterator<char>(input), {});
            const std::string after =
                is_project ? updated_tiled_project(before) : with_regions_filled(before);
            if (after == before ||
                (!only_checks && std::ofstream(file, std::ios::binary) << after << std::flush))
                continue;
            fmt::print(stderr, "{} is out of date; run ./dev reference\n", file.generic_string());
            is_current = false;
        }
    }
    return is_current;
}

}  // namespace
}  // namespace lintel

// NOLINTNEXTLINE(bugprone-exception-escape): only the engine's developers run it.
int main(int argc, char** argv) {
    const bool only_checks = argc == 3 && std::string_view(argv[2]) == "--check";
    if (argc != 2 && !only_checks) return 2;
    return lintel::update(argv[1], only_checks) ? 0 : 1;
}
