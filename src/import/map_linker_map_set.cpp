#include "import/map_linker.hpp"

#include <fmt/format.h>

#include "import/cook/layer_role.hpp"
#include "import/io/sources_unicode.hpp"
#include "import/ldtk/read_project.hpp"
#include "import/tiled/reader.hpp"
#include "import/tiled/world.hpp"

namespace lintel {
namespace {

namespace fs = std::filesystem;

std::vector<doc::Map> read_tiled(Sources& sources, const fs::path& first_file,
                                 const std::vector<tiled::WorldEntry>& entries) {
    std::any& shared = sources.shared_by(first_file.parent_path());
    if (!shared.has_value()) shared = std::make_shared<tiled::Reader>(sources, first_file);
    tiled::Reader& reader = *std::any_cast<std::shared_ptr<tiled::Reader>>(shared);
    std::vector<doc::Map> maps;
    for (const auto& [file, origin] : entries) {
        maps.push_back(reader.read_map(file));
        maps.back().origin = origin;
    }
    return maps;
}

std::vector<doc::Map> read_maps(Sources& sources, const fs::path& file, FileKind kind) {
    switch (kind) {
        case FileKind::tiled_map: return read_tiled(sources, file, {{file}});
        case FileKind::tiled_world:
            return read_tiled(sources, file, tiled::list_world(sources, file));
        case FileKind::ldtk_project: return ldtk::read_project(sources, file);
        case FileKind::ldtk_level:
            reject(Place(file),
                   "this is one level of an LDtk project; name the project, with --level {}",
                   file.stem().string());
        case FileKind::sprite: break;
    }
    reject(Place(file), "this is a picture, not a map; name a map, or see it with `lintel render`");
}

/// The first of the chosen maps that places the hero, or else the first of them.
template <typename Choose>
std::optional<std::size_t> best_start(const std::vector<doc::Map>& maps, Choose is_chosen) {
    std::optional<std::size_t> first;
    for (std::size_t index = 0; index < maps.size(); ++index) {
        if (!is_chosen(maps[index])) continue;
        if (layer_of_hero(maps[index]) != nullptr) return index;
        if (!first) first = index;
    }
    return first;
}

MapSet set_of(std::vector<doc::Map> maps, bool is_world) {
    const std::size_t start = best_start(maps, [](const doc::Map&) { return true; }).value_or(0);
    const doc::Layer* layer = layer_of_hero(maps[start]);
    std::string hero_layer = layer != nullptr ? layer->name : "";
    return {std::move(maps), start, is_world, std::move(hero_layer)};
}

template <typename Choose>
void keep(MapSet& set, Choose is_chosen) {
    std::vector<doc::Map> kept;
    std::size_t start = 0;
    for (std::size_t index = 0; index < set.maps.size(); ++index) {
        if (index == set.start) start = kept.size();
        if (index == set.start || is_chosen(set.maps[index]))
            kept.push_back(std::move(set.maps[index]));
    }
    set.maps = std::move(kept);
    set.start = start;
}

std::string some_names(const std::vector<doc::Map>& maps) {
    constexpr std::size_t most = 12;
    std::vector<std::string> names;
    for (std::size_t index = 0; index < std::min(maps.size(), most); ++index)
        names.push_back(in_quotes(maps[index].name));
    return fmt::format("{}{}", fmt::join(names, ", "), maps.size() > most ? ", ..." : "");
}

}  // namespace

MapSet MapSet::read(Sources& sources, const fs::path& file, FileKind kind) {
    return set_of(read_maps(sources, file, kind), kind != FileKind::tiled_map);
}

std::optional<MapSet> MapSet::read_world_around(Sources& sources, const fs::path& map) {
    const std::vector<tiled::WorldEntry> entries = tiled::list_world_around(sources, map);
    if (entries.empty()) return std::nullopt;
    MapSet set = set_of(read_tiled(sources, map, entries), true);
    const auto is_this_map = [&](const tiled::WorldEntry& entry) {
        return is_same_file(entry.file, map);
    };
    set.start = std::find_if(entries.begin(), entries.end(), is_this_map) - entries.begin();
    return set;
}

std::optional<std::size_t> MapSet::find(std::string_view name) const {
    const std::string wanted = fold_case(trim(name));
    return best_start(maps, [&](const doc::Map& candidate) {
        return fold_case(candidate.name) == wanted ||
               fold_case(fs::path(candidate.name).stem().string()) == wanted ||
               fold_case(candidate.world + "/" + candidate.name) == wanted ||
               fold_case(candidate.place.file()).ends_with("/" + wanted);
    });
}

bool MapSet::start_at(const doc::Property& name) {
    const std::string wanted = fold_case(trim(name.value));
    const auto map = find(name.value);
    const auto world = best_start(
        maps, [&](const doc::Map& candidate) { return fold_case(candidate.world) == wanted; });
    if (!map && !world)
        reject(name.place, "there is no level {}; choose one of: {}", in_quotes(name.value),
               some_names(maps));
    start = map ? *map : *world;
    return map.has_value();
}

void MapSet::keep_start() {
    keep(*this, [](const doc::Map&) { return false; });
    is_world = false;
}

void MapSet::keep_world_of_start() {
    keep(*this, [world = maps[start].world](const doc::Map& map) { return map.world == world; });
}

}  // namespace lintel
