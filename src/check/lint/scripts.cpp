#include "check/lint/scripts_scripts.hpp"

#include <fmt/format.h>
#include "check/lint/scripts_translations.hpp"
#include "core/spelling_spelling.hpp"
#include "core/text.hpp"
#include "script/scripts.hpp"

namespace lintel::check {
namespace {

template <typename Table>
std::vector<std::string_view> keys_of(const Table& table) {
    std::vector<std::string_view> keys;
    keys.reserve(table.size());
    for (const auto& [key, value] : table) keys.emplace_back(key);
    return keys;
}

std::optional<std::string> fault_of_module(const Content& content, const std::string& name) {
    std::string key = lower(name);
    std::replace(key.begin(), key.end(), '/', '.');
    // The engine has menus of its own.
    if (content.modules.contains(key) || key.starts_with("menus.") ||
        key.starts_with("lintel.menus."))
        return std::nullopt;
    return fmt::format("there is no module {}{}; put it in the game's scripts folder",
                       in_quotes(name), did_you_mean(key, keys_of(content.modules)));
}

std::optional<std::string> fault_of_sound(const Content& content, const std::string& name) {
    if (content.sound_names.contains(lower(name))) return std::nullopt;
    return fmt::format("there is no sound {}{}; put it in the game's sounds or music folder",
                       in_quotes(name), did_you_mean(name, keys_of(content.sound_names)));
}

std::optional<std::string> fault_of_item(const Content& content, const std::string& name) {
    std::vector<std::string_view> names;
    names.reserve(content.items.size());
    for (const Item& item : content.items) names.emplace_back(item.name);
    if (std::find(names.begin(), names.end(), lower(name)) != names.end()) return std::nullopt;
    return fmt::format("there is no item {}{}; describe it under [items] in lintel.toml",
                       in_quotes(name), did_you_mean(name, names));
}

std::optional<std::string> fault_of_event(const std::string& name) {
    const std::vector<std::string_view> names =
        split("enter tick draw talk touch hit died switch take", " ");
    if (std::find(names.begin(), names.end(), name) != names.end()) return std::nullopt;
    return fmt::format("there is no event {}{}; use one of: {}", in_quotes(name),
                       did_you_mean(name, names), fmt::join(names, ", "));
}

const Map* map_called(const Content& content, const std::string& name) {
    if (const auto found = content.map_names.find(name); found != content.map_names.end())
        return &content.maps[found->second];
    const auto found = std::find_if(content.maps.begin(), content.maps.end(), [&](const Map& map) {
        return lower(map.name) == name || lower(map.key) == name;
    });
    return found == content.maps.end() ? nullptr : &*found;
}

/// `own` is null for a module, which may run in any map.
std::optional<std::string> fault_of_destination(const Content& content, const Map* own,
                                                const std::string& to) {
    const std::size_t mark = std::min(to.rfind('#'), to.size());
    const std::string_view file = trim(std::string_view(to).substr(0, mark));
    const std::string_view spot = trim(std::string_view(to).substr(std::min(mark + 1, to.size())));
    const Map* map = file.empty() ? own : map_called(content, lower(file));
    if (map == nullptr && !file.empty())
        return fmt::format("there is no map {}, so this leads nowhere; correct the path",
                           in_quotes(file));
    if (map == nullptr || spot.empty()) return std::nullopt;
    std::vector<std::string_view> names;
    for (const Marker& marker : map->markers.all()) names.emplace_back(marker.name);
    for (const Label& label : map->labels) names.emplace_back(label.name);
    if (std::any_of(names.begin(), names.end(),
                    [&](auto name) { return lower(name) == lower(spot); }))
        return std::nullopt;
    return fmt::format(
        "{} has no object {}{}, so this leads nowhere; give that name to the spot to "
        "arrive at",
        in_quotes(map->name), in_quotes(spot), did_you_mean(spot, names));
}

void find_unknown_names(const Content& content, const Map* own, const ScriptText& text,
                        Findings& findings) {
    for (std::size_t at = 0; at < text.size(); ++at) {
        const auto name = text.literal(text.argument(at + 1));
        if (!name) continue;
        std::optional<std::string> fault;
        if (text.is_global(at, "require")) fault = fault_of_module(content, *name);
        if (text.reads(at - 2, "map . go")) fault = fault_of_destination(content, own, *name);
        if (text.reads(at - 2, "sound . play") || text.reads(at - 2, "sound . music"))
            fault = fault_of_sound(content, *name);
        if (text.is_global(at, "on")) fault = fault_of_event(*name);
        if (text.reads(at - 2, "items . give") || text.reads(at - 2, "items . spend") ||
            text.reads(at - 2, "items . count"))
            fault = fault_of_item(content, *name);
        if (fault) findings.error(text.at(at, std::move(*fault)));
    }
}

}  // namespace

void check_scripts_and_texts(const Content& content, std::vector<Diagnostic> spoken,
                             Findings& findings) {
    const auto read = [&](const Script& script, const Map* own) {
        if (auto error = syntax_error_of(script)) return findings.error(std::move(*error));
        const ScriptText text(script);
        find_unknown_names(content, own, text, findings);
        list_spoken(text, spoken);
        if (own != nullptr) find_passing_effects(content, *own, text, findings);
    };
    for (const auto& [name, script] : content.modules) read(script, nullptr);
    for (const Map& map : content.maps) {
        if (map.script) read(*map.script, &map);
    }
    find_missing_translations(content, spoken, findings);
}

}  // namespace lintel::check
