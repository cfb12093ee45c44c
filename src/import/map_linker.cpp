#include "import/map_linker.hpp"

#include <fmt/format.h>
#include <algorithm>
#include <deque>
#include "import/cook/cook_objects.hpp"
#include "import/ldtk/read_project.hpp"
#include "import/sprite/sprite_file.hpp"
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

std::string some_names(const std::vector<doc::Map>& maps) {
    constexpr std::size_t max_listed = 12;
    std::vector<std::string> names;
    for (std::size_t index = 0; index < std::min(maps.size(), max_listed); ++index)
        names.push_back(in_quotes(maps[index].name));
    return fmt::format("{}{}", fmt::join(names, ", "), maps.size() > max_listed ? ", ..." : "");
}

/// The maps of one file.
struct MapFile {
    fs::path path;
    MapSet set;
};

/// One map of a file.
struct MapRef {
    MapFile* file = nullptr;
    const doc::Map* map = nullptr;
};

bool is_map_name(const std::string& name) {
    constexpr std::array<std::string_view, 5> endings{".tmx", ".tmj", ".json", ".world", ".ldtk"};
    return std::ranges::count(endings, extension_of(name)) > 0;
}

/// What comes before any `#` and the name of an object.
std::string file_part_of(std::string_view text) {
    return std::string(trim(text.substr(0, text.rfind('#'))));
}

class MapLinker {
public:
    MapLinker(CookContext& context, bool brings_worlds, const MapWatcher& watcher)
        : context_(context), brings_worlds_(brings_worlds), watcher_(watcher) {}

    void cook(MapSet first, const fs::path& path) {
        MapFile& file = files_.emplace_back(MapFile{path, std::move(first)});
        context_.content.start_map = include({&file, &file.set.maps[file.set.start]});
        follow_scripts(queue_.front().first);
        // Each step may add more to either list. Files that are only guessed at come last.
        for (std::size_t tried = 0;; ++tried) {
            while (context_.content.maps.size() < queue_.size()) cook_next();
            if (tried == unresolved_.size()) break;
            cook_files_ending_in(unresolved_[tried].first, unresolved_[tried].second);
        }
    }

private:
    /// Queues a map with all that may adjoin it, and returns its index in the content.
    std::uint32_t include(MapRef ref) {
        if (map_indices_.contains(ref.map)) return map_indices_.at(ref.map);
        std::vector<MapRef> region = all_of(*ref.file);
        std::erase_if(region, [&](MapRef other) {
            return other.map->world != ref.map->world || other.map->depth != ref.map->depth;
        });
        for (const auto [file, map] : region) {
            if (!map->unplayable_shape.empty())
                reject(map->place,
                       "the map is {}, and play needs an orthogonal one; `lintel render` can still "
                       "draw it",
                       map->unplayable_shape);
        }
        if (std::ssize(queue_) + std::ssize(region) > limits::maps)
            reject(ref.map->place, "the game passes the limit of {} maps; use fewer", limits::maps);
        ++regions_;
        for (const MapRef member : region) {
            map_indices_[member.map] = static_cast<std::uint32_t>(queue_.size());
            queue_.emplace_back(member, regions_);
        }
        return map_indices_.at(ref.map);
    }

    void cook_next() {
        const auto [ref, region] = queue_[context_.content.maps.size()];
        auto [map, door_targets] = cook_for_play(context_, *ref.map, ref.file->set.hero_layer);
        map.region = region;
        for (std::size_t door = 0; door < door_targets.size(); ++door)
            map.doors.edit(door).to = destination_of(door_targets[door], ref);
        context_.content.maps.push_back(std::move(map));
        follow_scripts(ref);
        const auto follow = [this, from = ref](const auto& to) { return destination_of(to, from); };
        if (watcher_) watcher_({context_, ref.file->set, *ref.map, follow});
    }

    // The files that scripts name.

    void follow_scripts(MapRef from) {
        for (const doc::Property& text : context_.scripts.take_file_names()) {
            if (!cook_named_file(text, from)) unresolved_.emplace_back(text, from);
        }
    }

    /// Returns whether a script's string names a sprite, a sound or a map.
    bool cook_named_file(const doc::Property& text, MapRef from) {
        const auto seen_from = [&](const fs::path& folder) {
            return SourceLocation(text.place.file(), folder).on_line(text.place.line());
        };
        if (cook_asset(text, text.place) || cook_asset(text, seen_from(context_.project.folder)))
            return true;
        const std::string name = file_part_of(text.value);
        if (name.empty() || (!is_map_name(name) && !extension_of(name).empty())) return false;
        for (const fs::path& folder :
             {text.place.folder(), from.map->place.folder(), context_.project.folder}) {
            const std::vector<MapRef> maps = maps_called(name, seen_from(folder), from);
            if (maps.empty()) continue;
            claim_name(context_.content.map_names, {name, text.place}, include(maps.front()));
            return true;
        }
        return false;
    }

    bool cook_asset(const doc::Property& name, const SourceLocation& from) {
        const bool is_sound = is_sound_file(name.value);
        if (!is_sound && sprite_format_of(name.value) == SpriteFormat::none) return false;
        const auto file = sources_.find(name.value, from);
        if (!file || (!is_sound && kind_of_file(*file) != FileKind::sprite)) return false;
        if (is_sound) {
            claim_name(context_.content.sound_names, name,
                       context_.sounds.named({name.value, from}).value());
        } else {
            claim_name(context_.content.sprite_names, name,
                       context_.sprites.named(name.value, from).value());
        }
        return true;
    }

    /// A string such as ".png" or "level%d.tmx" is part of a computed name. So every file in the
    /// game's folder that ends in the same way is cooked, under each path that a script may write.
    void cook_files_ending_in(const doc::Property& text, MapRef from) {
        std::string ending = lower(file_part_of(text.value));
        if (const std::size_t format = ending.rfind('%'); format != std::string::npos)
            ending =
                ending.substr(std::min(ending.find_first_of("dis", format), ending.size() - 1) + 1);
        const std::string sample = "a" + ending;
        // Play also finds a map by its file's name alone.
        const auto has_that_name = [&](const Map& map) { return lower(map.name) == ending; };
        if ((!is_map_name(sample) && !is_sound_file(sample) &&
             sprite_format_of(sample) == SpriteFormat::none) ||
            std::ranges::any_of(context_.content.maps, has_that_name))
            return;
        const auto files = files_under(context_.project.folder, {extension_of(sample)});
        sources_.spend((std::ssize(files) + 64) * limits::steps_per_cell * 16, text.place);
        for (const auto& [key, file] : files) {
            if (!lower(file.generic_string()).ends_with(ending)) continue;
            try {
                for (const fs::path& folder : {context_.project.folder, text.place.folder()})
                    cook_named_file({path_from(folder, file), text.place}, from);
            } catch (const ImportError& error) {
                sources_.report(error.diagnostic, Severity::warning);  // It may be of no use.
            }
        }
    }

    /// Makes a script's spelling mean `id`. Play knows no folders, so it can mean only one thing.
    template <typename Names>
    void claim_name(Names& names, const doc::Property& name, typename Names::mapped_type id) {
        if (names.try_emplace(lower(name.value), id).first->second == id) return;
        sources_.flaw(
            name.place,
            "{} already means a file in another folder, and that one is used; rename one, "
            "or write its path from the game's folder",
            in_quotes(name.value));
    }

    // Doors.

    std::optional<Destination> destination_of(const doc::Property& to, MapRef from) {
        const std::size_t mark = to.value.rfind('#');
        const bool has_mark = mark != std::string::npos;
        if (!has_mark) {
            if (auto found = find_object(to, to.parts ? all_of(*from.file) : std::vector{from}))
                return found;
        }
        const std::string where = file_part_of(to.value);
        const std::vector<MapRef> maps =
            where.empty() ? std::vector{from} : maps_called(where, to.place, from);
        const doc::Property object{has_mark ? to.value.substr(mark + 1) : "", to.place};
        if (maps.empty()) {
            sources_.flaw(to.place,
                          "there is no map{} {}, so this door leads nowhere; write 'to' as in "
                          "\"cave.tmx#entry\"",
                          has_mark ? "" : " or object", in_quotes(where));
        } else if (!trim(object.value).empty()) {
            if (auto found = find_object(object, maps)) return found;
            sources_.flaw(
                to.place,
                "{} has no object {}{}, so this door leads nowhere; give that name to the "
                "spot to arrive at",
                where.empty() ? "this map" : in_quotes(where), in_quotes(object.value),
                objects_.at(maps.front().map).hint_for(object));
        } else {
            if (auto found = find_hero(maps)) return found;
            sources_.flaw(to.place,
                          "{} has no hero, so this door leads nowhere; name an object there, as in "
                          "\"cave.tmx#entry\"",
                          in_quotes(where));
        }
        return std::nullopt;
    }

    std::optional<Destination> find_object(const doc::Property& object,
                                           const std::vector<MapRef>& maps) {
        sources_.spend(std::ssize(maps) * limits::steps_per_cell, object.place);
        for (const MapRef ref : maps) {
            const auto found = objects_.try_emplace(ref.map, *ref.map).first->second.find(object);
            if (!found.empty()) return destination_at(ref, found.front());
        }
        return std::nullopt;
    }

    std::optional<Destination> find_hero(const std::vector<MapRef>& maps) {
        std::optional<Destination> found;
        for (const MapRef ref : maps) {
            for_each_object(*ref.map, [&](ObjectRef at) {
                sources_.spend(8, at.object->place);
                if (!found && kind_of(*at.object) == ObjectKind::hero)
                    found = destination_at(ref, at);
            });
        }
        return found;
    }

    Destination destination_at(MapRef ref, ObjectRef at) {
        const PropertyLookup lookup(sources_, *at.object, &at.layer->properties);
        const doc::Extent extent = extent_of(*at.object, doc::Affine::shift(at.layer->offset));
        return {include(ref), doc::round_pixel(extent.bottom_centre()), lookup.z(),
                lookup.stated().get<Facing>("facing"),
                kind_of(*at.object) == ObjectKind::door ? extent.rounded() : Rect{}};
    }

    // Map files.

    static std::vector<MapRef> all_of(MapFile& file) {
        std::vector<MapRef> maps;
        maps.reserve(file.set.maps.size());
        for (const doc::Map& map : file.set.maps) maps.push_back({&file, &map});
        return maps;
    }

    /// The maps of a file, or one level of the same file as `from`.
    std::vector<MapRef> maps_called(std::string_view name, const SourceLocation& named_at,
                                    MapRef from) {
        std::error_code ignored;
        const auto file = sources_.find(name, named_at);
        if (file && fs::is_regular_file(*file, ignored)) {
            const auto [entry, is_new] = by_file_.try_emplace(*file);
            if (is_new) entry->second = maps_in(*file);
            return entry->second;
        }
        sources_.spend(std::ssize(from.file->set.maps) * limits::steps_per_cell, named_at);
        const auto level = from.file->set.find(name);
        return level ? std::vector{MapRef{from.file, &from.file->set.maps[*level]}}
                     : std::vector<MapRef>{};
    }

    std::vector<MapRef> maps_in(const fs::path& path) {
        const FileKind kind = kind_of_file(path);
        if (kind == FileKind::sprite) return {};
        for (MapFile& file : files_) {
            if (kind != FileKind::tiled_map && is_same_file(file.path, path)) return all_of(file);
            for (const doc::Map& map : file.set.maps) {
                if (fs::path(map.place.file()).filename() == path.filename() &&
                    is_same_file(map.place.file(), path))
                    return {{&file, &map}};
            }
        }
        auto world = kind == FileKind::tiled_map && brings_worlds_
                         ? MapSet::read_world_around(sources_, path)
                         : std::nullopt;
        MapFile& file = files_.emplace_back(
            MapFile{path, world ? std::move(*world) : MapSet::read(sources_, path, kind)});
        return kind == FileKind::tiled_map
                   ? std::vector{MapRef{&file, &file.set.maps[file.set.start]}}
                   : all_of(file);
    }

    CookContext& context_;
    Sources& sources_ = context_.sources;
    bool brings_worlds_;
    const MapWatcher& watcher_;
    std::deque<MapFile> files_;
    std::vector<std::pair<MapRef, int>> queue_;  ///< Each with its region.
    int regions_ = 0;
    std::map<const doc::Map*, std::uint32_t> map_indices_;
    std::map<const doc::Map*, ObjectIndex> objects_;
    std::map<fs::path, std::vector<MapRef>> by_file_;
    std::deque<std::pair<doc::Property, MapRef>> unresolved_;  ///< Strings that name no file.
};

}  // namespace

MapSet MapSet::read(Sources& sources, const fs::path& file, FileKind kind) {
    return set_of(read_maps(sources, file, kind), kind != FileKind::tiled_map);
}

std::optional<MapSet> MapSet::read_world_around(Sources& sources, const fs::path& map) {
    const std::vector<tiled::WorldEntry> entries = tiled::list_world_around(sources, map);
    if (entries.empty()) return std::nullopt;
    MapSet set = set_of(read_tiled(sources, map, entries), true);
    const auto is_this_map = [&](const auto& entry) { return is_same_file(entry.file, map); };
    set.start = std::ranges::find_if(entries, is_this_map) - entries.begin();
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

void cook_linked_maps(CookContext& context, MapSet first, const fs::path& file, bool brings_worlds,
                      const MapWatcher& watcher) {
    MapLinker(context, brings_worlds, watcher).cook(std::move(first), file);
}

}  // namespace lintel
