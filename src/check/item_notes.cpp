#include "check/item_notes.hpp"

#include <fmt/format.h>
#include "import/cook/cook_context.hpp"

namespace lintel::check {
namespace {

constexpr auto breakables =
    std::to_array<std::string_view>({"pot", "bush", "rock", "grass", "enemy", "switch", "pickup"});

std::vector<std::string> names_in_list(const doc::Property* list) {
    std::vector<std::string> names;
    if (list == nullptr) return names;
    for (const std::string_view name : split(list->value, ",[]")) {
        if (!trim(name).empty()) names.push_back(lower(trim(name)));
    }
    return names;
}

/// As the project's table of terrain has it.
std::string key_of_terrain(const Project& project, std::string_view name) {
    std::string key = terrain_key(name);
    for (const auto& [alias, meant] : terrain_aliases) {
        if (key == alias && !project.terrain.contains(key)) return terrain_key(meant);
    }
    return key;
}

/// A name with no direction, such as `current`, stands for all four.
bool is_terrain_called(const Project& project, const TerrainKind& kind, const std::string& key) {
    const std::string own = key_of_terrain(project, kind.name);
    return own == key || std::ranges::any_of(all_facings, [&](Facing way) {
               const std::string ending(name_of(way));
               return own == key + ending || (own + ending == key && kind.ground.pushes == way);
           });
}

std::string hint_for_terrain(const Project& project, const std::string& name) {
    std::vector<std::string_view> known;
    known.reserve(terrain_aliases.size() + project.terrain.size());
    for (const auto& [alias, meant] : terrain_aliases) known.push_back(meant);
    for (const auto& [key, settings] : project.terrain) known.emplace_back(key);
    return did_you_mean(name, known);
}

std::vector<bool> terrain_crossed(CookContext& context, const doc::Property* list) {
    const Project& project = context.project;
    const std::vector<TerrainKind>& kinds = context.content.maps.back().terrain.kinds;
    std::vector<bool> crossed(kinds.size());
    for (const std::string& name : names_in_list(list)) {
        const std::string key = key_of_terrain(project, name);
        const auto found = project.terrain.find(project.terrain.contains(key) ? key : key + "up");
        if (found == project.terrain.end()) {
            context.sources.flaw(list->place,
                                 "'crosses' names {}{}, which is no terrain; name one such as "
                                 "hole, deep_water or lava, or describe it under [terrain]",
                                 in_quotes(name), hint_for_terrain(project, name));
        } else if (found->second.ground.one_way) {
            context.sources.flaw(list->place,
                                 "'crosses' names {}, but one-way ground stops the hero as a wall "
                                 "does; for a way through it, use 'sends_to'",
                                 in_quotes(name));
        }
        for (std::size_t index = 0; index < kinds.size(); ++index) {
            if (is_terrain_called(project, kinds[index], key)) crossed[index] = true;
        }
    }
    return crossed;
}

std::vector<std::string> classes_broken(Sources& sources, const doc::Property* list) {
    std::vector<std::string> names = names_in_list(list);
    for (const std::string& name : names) {
        if (std::ranges::count(breakables, name) > 0) continue;
        sources.flaw(list->place, "'breaks' names {}{}, which no item can break; use any of: {}",
                     in_quotes(name), did_you_mean(name, {breakables.begin(), breakables.end()}),
                     fmt::join(breakables, ", "));
    }
    return names;
}

bool always_has_range(Use use) {
    return use == Use::shoot || use == Use::boomerang || use == Use::hookshot || use == Use::dash;
}

}  // namespace

std::vector<ItemNote> take_item_notes(const WatchedMap& watched) {
    CookContext& context = watched.context;
    const Project& project = context.project;
    std::vector<ItemNote> notes;
    for (std::size_t index = 1; index < context.content.items.size(); ++index) {
        const Item& item = context.content.items[index];
        const auto stated = [&](std::string_view key) {
            const auto found = project.stated.find(fmt::format("items.{}.{}", item.name, key));
            return found == project.stated.end() ? nullptr : &found->second;
        };
        if (stated("crosses") == nullptr && stated("breaks") == nullptr) continue;
        const bool has_range =
            stated("range") != nullptr || always_has_range(project.items.at(item.name).item.use);
        notes.push_back({static_cast<ItemId>(index),
                         has_range ? std::optional(item.range) : std::nullopt,
                         terrain_crossed(context, stated("crosses")),
                         classes_broken(context.sources, stated("breaks"))});
    }
    return notes;
}

}  // namespace lintel::check
