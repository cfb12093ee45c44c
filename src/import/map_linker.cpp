#include "import/map_linker.hpp"

#include <fmt/format.h>
#include <deque>
#include "core/direction.hpp"
#include "import/cook/cook_map.hpp"
#include "import/cook/cook_scripts.hpp"
#include "import/cook/layer_role.hpp"
#include "import/cook/object_index.hpp"
#include "import/cook/outline.hpp"
#include "import/cook/property_lookup.hpp"
#include "import/io/sources.hpp"
#include "import/ldtk/read_project.hpp"
#include "import/tiled/reader.hpp"
#include "schema/limits.hpp"

namespace lintel {
namespace {

namespace fs = std::filesystem;

std::vector<doc::Map> read_tiled(Sources& sources, const fs::path& first_file,
                                 const std::vector<tiled::WorldEntry>& entries) {
    std::vector<doc::Map> maps;
    for (const auto& [file, origin] : entries) {
        maps.push_back(tiled::read_map(sources, file, first_file));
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
            reject(SourceLocation(file),
                   "this is one level of an LDtk project; name the project, with --level {}",
                   file.stem().string());
        case FileKind::sprite: break;
    }
    reject(SourceLocation(file),
           "this is a picture, not a map; name a map, or see it with `lintel render`");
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

/// The maps of one file.
struct MapFile {
    fs::path file;
    MapSet set;
};

/// One map of a shelf.
struct Page {
    MapFile* shelf = nullptr;
    const doc::Map* map = nullptr;
};

class MapLinker {
public:
    explicit MapLinker(CookContext& context) : context_(context), sources_(context.sources) {}

    void cook(MapSet first, const fs::path& file) {
        MapFile& shelf = shelves_.emplace_back(MapFile{file, std::move(first)});
        context_.content.start_map = include({&shelf, &shelf.set.maps[shelf.set.start]});
        // Cooking a map may add more to the queue.
        for (follow_scripts(queue_.front().first); context_.content.maps.size() < queue_.size();)
            cook_next();
    }

private:
    /// Queues a map with all that may adjoin it, and returns its place in the content.
    std::uint32_t include(Page page) {
        if (places_.contains(page.map)) return places_.at(page.map);
        ++regions_;
        for (const doc::Map& map : page.shelf->set.maps) {
            if (map.world != page.map->world || map.depth != page.map->depth) continue;
            places_[&map] = static_cast<std::uint32_t>(queue_.size());
            queue_.emplace_back(Page{page.shelf, &map}, regions_);
        }
        if (std::ssize(queue_) > limits::maps)
            reject(page.map->place, "the game passes the limit of {} maps; use fewer",
                   limits::maps);
        return places_.at(page.map);
    }

    void cook_next() {
        const auto [page, region] = queue_[context_.content.maps.size()];
        if (!page.map->unplayable_shape.empty()) {
            reject(page.map->place,
                   "the map is {}, and play needs an orthogonal one; `lintel render` can still "
                   "draw it",
                   page.map->unplayable_shape);
        }
        context_.default_hero_layer = page.shelf->set.hero_layer;
        Map map = cook_for_play(context_, *page.map);
        map.region = region;
        for (std::size_t door = 0; door < context_.door_leads.size(); ++door)
            link(map.doors.edit(door), context_.door_leads[door], page);
        context_.content.maps.push_back(std::move(map));
        follow_scripts(page);
        if (!context_.watcher) return;
        context_.watcher(
            {context_, page.shelf->set, *page.map, [this, from = page](const auto& to) {
                 Door door;
                 link(door, to, from);
                 return door.to;
             }});
    }

    /// Cooks what the scripts read so far name, and queues the maps among that.
    void follow_scripts(Page from) {
        for (const doc::Property& text : context_.scripts.take_file_names()) {
            cook_named_file(context_, text);
            const std::string name(
                trim(std::string_view(text.value).substr(0, text.value.rfind('#'))));
            constexpr std::array<std::string_view, 6> endings{".tmx",   ".tmj",  ".json",
                                                              ".world", ".ldtk", ""};
            if (name.empty() ||
                std::find(endings.begin(), endings.end(), extension_of(name)) == endings.end())
                continue;
            for (const fs::path& folder :
                 {text.place.folder(), from.map->place.folder(), context_.project.folder}) {
                const auto pages = pages_called(
                    name, SourceLocation(text.place.file(), folder).on_line(text.place.line()),
                    from);
                if (pages.empty()) continue;
                claim_name(sources_, context_.content.map_names, {name, text.place},
                           include(pages.front()));
                break;
            }
        }
    }

    void link(Door& door, const doc::Property& to, Page from) {
        const std::size_t mark = to.value.rfind('#');
        const bool has_mark = mark != std::string::npos;
        const doc::Property object =
            has_mark ? doc::Property{to.value.substr(mark + 1), to.place} : to;
        if (!has_mark &&
            link_among(door, object, to.parts ? all_of(*from.shelf) : std::vector{from}))
            return;

        const std::string_view where = trim(std::string_view(to.value).substr(0, mark));
        const std::vector<Page> pages =
            where.empty() ? std::vector{from} : pages_called(where, to.place, from);
        if (pages.empty()) {
            sources_.flaw(to.place,
                          "there is no map{} {}, so this door leads nowhere; write 'to' as in "
                          "\"cave.tmx#entry\"",
                          has_mark ? "" : " or object", in_quotes(where));
        } else if (has_mark && !trim(object.value).empty()) {
            if (link_among(door, object, pages)) return;
            sources_.flaw(
                to.place,
                "{} has no object {}{}, so this door leads nowhere; give that name to the "
                "spot to arrive at",
                where.empty() ? "this map" : in_quotes(where), in_quotes(object.value),
                indexes_.at(pages.front().map).hint_for(object));
        } else if (!link_to_start(door, pages)) {
            sources_.flaw(to.place,
                          "{} has no hero, so this door leads nowhere; name an object there, as in "
                          "\"cave.tmx#entry\"",
                          in_quotes(where));
        }
    }

    bool link_among(Door& door, const doc::Property& object, const std::vector<Page>& pages) {
        sources_.spend(std::ssize(pages) * limits::steps_per_cell, object.place);
        for (const Page page : pages) {
            const auto found = indexes_.try_emplace(page.map, *page.map).first->second.find(object);
            if (found.empty()) continue;
            arrive_at(door, page, found.front());
            return true;
        }
        return false;
    }

    bool link_to_start(Door& door, const std::vector<Page>& pages) {
        for (const Page page : pages) {
            for_each_object(*page.map, [&](ObjectRef ref) {
                sources_.spend(8, ref.object->place);
                if (!door.to && kind_of(*ref.object) == ObjectKind::hero)
                    arrive_at(door, page, ref);
            });
        }
        return door.to.has_value();
    }

    void arrive_at(Door& door, Page page, ObjectRef ref) {
        const PropertyLookup traits(sources_, *ref.object, &ref.layer->properties);
        const doc::Extent extent = extent_of(*ref.object, doc::Affine::shift(ref.layer->offset));
        door.to = {include(page), doc::round_pixel(extent.bottom_centre()), traits.z(),
                   traits.stated().get<Facing>("facing")};
        if (kind_of(*ref.object) == ObjectKind::door) door.to->doorway = extent.rounded();
    }

    static std::vector<Page> all_of(MapFile& shelf) {
        std::vector<Page> pages;
        pages.reserve(shelf.set.maps.size());
        for (const doc::Map& map : shelf.set.maps) pages.push_back({&shelf, &map});
        return pages;
    }

    /// The maps of a file, or one level of the same file as `from`.
    std::vector<Page> pages_called(std::string_view name, const SourceLocation& named_at,
                                   Page from) {
        std::error_code ignored;
        const auto file = sources_.find(name, named_at);
        if (file && fs::is_regular_file(*file, ignored)) {
            const auto [entry, is_new] = by_file_.try_emplace(*file);
            if (is_new) entry->second = pages_in(*file);
            return entry->second;
        }
        sources_.spend(std::ssize(from.shelf->set.maps) * limits::steps_per_cell, named_at);
        const auto level = from.shelf->set.find(name);
        return level ? std::vector{Page{from.shelf, &from.shelf->set.maps[*level]}}
                     : std::vector<Page>{};
    }

    std::vector<Page> pages_in(const fs::path& file) {
        const FileKind kind = kind_of_file(file);
        if (kind == FileKind::sprite) return {};
        for (MapFile& shelf : shelves_) {
            if (kind != FileKind::tiled_map && is_same_file(shelf.file, file)) return all_of(shelf);
            for (const doc::Map& map : shelf.set.maps) {
                if (fs::path(map.place.file()).filename() == file.filename() &&
                    is_same_file(map.place.file(), file))
                    return {{&shelf, &map}};
            }
        }
        auto world = kind == FileKind::tiled_map && context_.brings_worlds
                         ? MapSet::read_world_around(sources_, file)
                         : std::nullopt;
        MapFile& shelf = shelves_.emplace_back(
            MapFile{file, world ? std::move(*world) : MapSet::read(sources_, file, kind)});
        return kind == FileKind::tiled_map
                   ? std::vector{Page{&shelf, &shelf.set.maps[shelf.set.start]}}
                   : all_of(shelf);
    }

    CookContext& context_;
    Sources& sources_;
    std::deque<MapFile> shelves_;
    std::vector<std::pair<Page, int>> queue_;  ///< With its region.
    int regions_ = 0;
    std::map<const doc::Map*, std::uint32_t> places_;
    std::map<const doc::Map*, ObjectIndex> indexes_;
    std::map<fs::path, std::vector<Page>> by_file_;
};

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

void cook_linked_maps(CookContext& context, MapSet first, const fs::path& file) {
    MapLinker(context).cook(std::move(first), file);
}

}  // namespace lintel
