#include "import/map_linker.hpp"

#include <fmt/format.h>
#include <deque>
#include "import/cook/cook_objects.hpp"
#include "import/ldtk/read_project.hpp"
#include "import/sprite/sprite_file.hpp"
#include "import/tiled/reader.hpp"

namespace lintel {
namespace {

namespace fs = std::filesystem;

/// The first of the chosen maps that places the hero, or else the first of them.
std::optional<std::size_t> best_start(const std::vector<doc::Map>& maps, auto is_chosen) {
    std::optional<std::size_t> first;
    for (std::size_t index = 0; index < maps.size(); ++index) {
        if (!is_chosen(maps[index])) continue;
        if (layer_of_hero(maps[index]) != nullptr) return index;
        if (!first) first = index;
    }
    return first;
}

MapSet set_of(const fs::path& file, std::vector<doc::Map> maps, bool is_world) {
    const std::size_t start = best_start(maps, [](const doc::Map&) { return true; }).value_or(0);
    const doc::Layer* layer = layer_of_hero(maps[start]);
    std::string hero_layer = layer != nullptr ? layer->name : "";
    return {file, std::move(maps), start, is_world, std::move(hero_layer)};
}

MapSet read_tiled(Sources& sources, const fs::path& file,
                  const std::vector<tiled::WorldEntry>& entries, bool is_world) {
    std::vector<doc::Map> maps;
    for (const auto& [member, origin] : entries)
        maps.emplace_back(tiled::read_map(sources, member, file)).origin = origin;
    return set_of(file, std::move(maps), is_world);
}

/// One map of a set.
struct MapRef {
    const MapSet* set = nullptr;
    const doc::Map* map = nullptr;
};

std::vector<MapRef> maps_of(const MapSet& set) {
    std::vector<MapRef> maps;
    maps.reserve(set.maps.size());
    for (const doc::Map& map : set.maps) maps.push_back({&set, &map});
    return maps;
}

bool is_map_name(const std::string& name) {
    constexpr std::array<std::string_view, 5> endings{".tmx", ".tmj", ".json", ".world", ".ldtk"};
    return std::ranges::count(endings, extension_of(name)) > 0;
}

/// Doors that lead to a cooked map need only its objects, and the next map can reuse the memory.
void forget_tiles(const doc::Map& map) {
    // NOLINTNEXTLINE(*-const-cast): the linker owns its maps.
    for (doc::Layer& layer : const_cast<doc::Map&>(map).layers) {
        if (auto* tiles = std::get_if<doc::TileLayer>(&layer.body)) *tiles = {};
    }
}

/// What comes before any `#` and the name of an object.
std::string file_part_of(std::string_view text) {
    return std::string(trim(text.substr(0, text.rfind('#'))));
}

/// Cooks maps from a queue, which grows as their doors and scripts name others.
class MapLinker {
public:
    MapLinker(CookContext& context, bool brings_worlds, conventions::Rewriter& rewriter,
              const MapWatcher& watcher)
        : context_(context),
          brings_worlds_(brings_worlds),
          rewriter_(rewriter),
          watcher_(watcher) {}

    void cook(MapSet first) {
        const MapSet& set = keep(std::move(first));
        content_.start_map = enqueue({&set, &set.maps[set.start]});
        follow_scripts(queue_.front().first);
        cook_queue();
        // The kit's Lua items ask for these by name, even in a game with no script of its own.
        for (const std::string name : {"chain", "held_shield", "puff"})
            content_.sprite_names.try_emplace(name, context_.sprites.built_in(name));
        if (!context_.scripts.has_any()) return;
        for (const auto* table : {&context_.project.sprites, &built_in_sprites()}) {
            for (const auto& [name, settings] : *table) {
                if (name != "font")
                    content_.sprite_names.try_emplace(name, context_.sprites.built_in(name));
            }
        }
        cook_guesses();
    }

private:
    /// Queues a map with all that may adjoin it, and returns its index in the content.
    std::uint32_t enqueue(MapRef ref) {
        if (map_indices_.contains(ref.map)) return map_indices_.at(ref.map);
        std::vector<MapRef> region = maps_of(*ref.set);
        std::erase_if(region, [&](MapRef other) {
            return other.map->world != ref.map->world || other.map->depth != ref.map->depth;
        });
        for (const auto [set, map] : region) {
            if (!map->unplayable_shape.empty())
                reject(map->place,
                       "the map is {}, and play needs an orthogonal one; `lintel render` can still "
                       "draw it",
                       map->unplayable_shape);
        }
        check_limit(ref.map->place, std::ssize(queue_) + std::ssize(region), limits::maps,
                    "the game passes the limit of {} maps; use fewer");
        ++regions_;
        for (const MapRef member : region) {
            map_indices_[member.map] = static_cast<std::uint32_t>(queue_.size());
            queue_.emplace_back(member, regions_);
        }
        return map_indices_.at(ref.map);
    }

    void cook_queue() {
        while (content_.maps.size() < queue_.size()) {
            const auto [ref, region] = queue_[content_.maps.size()];
            const auto follow = [this, from = ref](auto& to) { return destination_of(to, from); };
            auto [map, targets] = cook_for_play(context_, *ref.map, ref.set->hero_layer);
            map.region = region;
            for (std::size_t door = 0; door < targets.of_doors.size(); ++door)
                map.doors.edit(door).to = follow(targets.of_doors[door]);
            for (std::size_t shaft = 0; shaft < targets.of_shafts.size(); ++shaft)
                link_shaft(map, map.shafts.edit(shaft), targets.of_shafts[shaft], ref);
            content_.maps.push_back(std::move(map));
            follow_scripts(ref);
            if (watcher_) watcher_({context_, *ref.set, *ref.map, follow});
            // A guess may be taken back and cooked again.
            if (!watcher_ && certain_sprites_ == 0) forget_tiles(*ref.map);
        }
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
            claim_name(content_.map_names, {name, text.place}, enqueue(maps.front()));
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
            claim_name(content_.sound_names, name,
                       context_.sounds.named({name.value, from}).value());
            return true;
        }
        SpriteId sprite = context_.sprites.named(name.value, from).value();
        // Saves and scripts know a sprite by its first name, which a guess must not change.
        if (static_cast<std::size_t>(sprite) < certain_sprites_) {
            if (content_.sprite_names.contains(lower(name.value))) return true;
            content_.sprites.push_back(Sprite(content_.sprite(sprite)));
            sprite = static_cast<SpriteId>(content_.sprites.size() - 1);
        }
        claim_name(content_.sprite_names, name, sprite);
        return true;
    }

    /// A string such as ".png" or "level%d.tmx" may be part of a computed name, so we guess that
    /// every file with that ending is needed. A wrong guess must do no harm: guesses come last, so
    /// that they move no ids; they have their own limits; and their errors are only warnings.
    void cook_guesses() {
        certain_sprites_ = content_.sprites.size();
        for (const Map& map : content_.maps) certain_maps_.insert(lower(map.name));
        const PictureCook pictures = context_.pictures;
        Warnings relay;
        Sources strict = std::exchange(sources_, Sources(relay));
        relay.listener = [&](Diagnostic problem, Severity severity) {
            strict.report(std::move(problem),
                          severity == Severity::flaw ? Severity::warning : severity);
        };
        for (; !unresolved_.empty(); unresolved_.pop_front())
            try_guess([&] { cook_files_ending_in(unresolved_[0].first, unresolved_[0].second); });
        sources_ = std::move(strict);
        context_.pictures = pictures;
    }

    /// If `guess()` fails, or any map that it leads to, takes back all of those maps.
    void try_guess(const std::function<void()>& guess) {
        const std::size_t maps = queue_.size();
        const std::size_t strings = unresolved_.size();
        const std::size_t flags = content_.flag_names.size();
        const std::size_t properties = content_.properties.size();
        try {
            guess();
            cook_queue();
        } catch (const ImportError& error) {
            sources_.report(error.diagnostic, Severity::warning);
            const auto is_taken_back = [&](const auto& entry) { return entry.second >= maps; };
            std::erase_if(map_indices_, is_taken_back);
            std::erase_if(content_.map_names, is_taken_back);
            queue_.resize(maps);
            unresolved_.resize(strings);
            content_.maps.resize(maps);
            content_.flag_names.resize(flags);
            content_.properties.resize(properties);
            context_.scripts.take_file_names();
        }
    }

    void cook_files_ending_in(const doc::Property& text, MapRef from) {
        std::string ending = lower(file_part_of(text.value));
        // Of a pattern for `string.format`, keep what follows the last `%d`, `%i` or `%s`.
        if (const std::size_t format = ending.rfind('%'); format != std::string::npos)
            ending.erase(0, std::min(ending.find_first_of("dis", format), ending.size()) + 1);
        const std::string sample = "a" + ending;
        const bool is_asset =
            is_sound_file(sample) || sprite_format_of(sample) != SpriteFormat::none;
        if ((!is_map_name(sample) && !is_asset) || certain_maps_.contains(ending)) return;
        const auto files = files_under(context_.project.folder, {extension_of(sample)});
        sources_.spend((std::ssize(files) + 64) * limits::steps_per_cell * 16, text.place);
        for (const auto& [key, file] : files) {
            if (!lower(file.generic_string()).ends_with(ending)) continue;
            for (const fs::path& folder : {context_.project.folder, text.place.folder()}) {
                const doc::Property path{path_from(folder, file), text.place};
                if (!certain_maps_.contains(lower(path.value)))
                    try_guess([&] { cook_named_file(path, from); });
            }
        }
    }

    /// Makes a script's spelling mean `id`. Play knows no folders, so it can mean only one thing.
    void claim_name(auto& names, const doc::Property& name, auto id) {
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
        // With no `#`, it may be an object of this map; or, as an LDtk reference, of any level.
        if (!has_mark) {
            if (auto found = find_object(to, to.parts ? maps_of(*from.set) : std::vector{from}))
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
            for (const MapRef ref : maps) {
                std::optional<ObjectRef> hero;
                for_each_object(*ref.map, [&](ObjectRef at) {
                    sources_.spend(8, at.object->place);
                    if (!hero && kind_of(*at.object) == ObjectKind::hero) hero = at;
                });
                if (hero) return destination_at(ref, *hero);
            }
            sources_.flaw(to.place,
                          "{} has no hero, so this door leads nowhere; name an object there, as in "
                          "\"cave.tmx#entry\"",
                          in_quotes(where));
        }
        return std::nullopt;
    }

    /// With no object named, the hero lands where he fell: in the same place of the world if the
    /// other map lies beneath, and otherwise at the same x and y.
    void link_shaft(const Map& map, Shaft& shaft, const doc::Property& to, MapRef from) {
        bool has_hole = map.editable.has_value();  // A script may make one.
        map.terrain.for_each_in(
            shaft.z, shaft.area, [](const Ground& at) { return at.hazard == Hazard::fall; },
            [&](Patch) { has_hole = true; });
        if (!has_hole)
            sources_.flaw(to.place,
                          "this door 'falls', but there is no hole inside it on floor {}; paint "
                          "one there, with a tile whose terrain is \"hole\"",
                          shaft.z);
        const bool names_object = to.parts || to.value.find('#') != std::string::npos;
        const std::vector<MapRef> maps =
            names_object ? std::vector<MapRef>{} : maps_called(trim(to.value), to.place, from);
        if (maps.empty()) {
            shaft.to = destination_of(to, from);
            return;
        }
        const doc::Map& below = *maps.front().map;
        const Point shift = from.map->origin - below.origin;
        const bool lies_beneath =
            maps.front().set == from.set && below.bounds.overlaps(shaft.area.moved(shift));
        shaft.to = Destination{enqueue(maps.front()), lies_beneath ? shift : Point{},
                               shaft.to.value_or(Destination{}).z};
        shaft.keeps_position = true;
        if (!lies_beneath && !below.bounds.overlaps(shaft.area))
            sources_.flaw(to.place,
                          "{} does not reach beneath this door, so the hero will land at its "
                          "edge; make that map larger, or name a spot, as in \"cave.tmx#entry\"",
                          in_quotes(to.value));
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

    Destination destination_at(MapRef ref, ObjectRef at) {
        const PropertyLookup lookup(sources_, *at.object, &at.layer->properties);
        const doc::Extent extent = at.extent();
        return {enqueue(ref), doc::round_pixel(extent.bottom_centre()), lookup.z(),
                lookup.stated().get<Facing>("facing"),
                kind_of(*at.object) == ObjectKind::door ? extent.rounded() : Rect{}};
    }

    // Map files.

    /// The maps of a file, or one level of the same file as `from`.
    std::vector<MapRef> maps_called(std::string_view name, const SourceLocation& named_at,
                                    MapRef from) {
        std::error_code ignored;
        const auto file = sources_.find(name, named_at);
        if (file && fs::is_regular_file(*file, ignored)) {
            if (!by_file_.contains(file->string())) by_file_[file->string()] = maps_in(*file);
            return by_file_[file->string()];
        }
        sources_.spend(std::ssize(from.set->maps) * limits::steps_per_cell, named_at);
        if (const auto level = from.set->find(name)) return {{from.set, &from.set->maps[*level]}};
        return {};
    }

    /// Narrows the search for a file that has been read by another path. Its size tells apart most
    /// that share a name.
    using FileKey = std::pair<std::string, std::uintmax_t>;
    static FileKey key_of(const fs::path& file) {
        std::error_code ignored;
        return {file.filename().string(), fs::file_size(file, ignored)};
    }

    const MapSet& keep(MapSet fresh) {
        const MapSet& set = sets_.emplace_back(std::move(fresh));
        for (const doc::Map& map : set.maps)
            maps_read_[key_of(map.place.file())].push_back({&set, &map});
        return set;
    }

    /// Reads the file, unless a set already holds it.
    std::vector<MapRef> maps_in(const fs::path& path) {
        const FileKind kind = kind_of_file(path);
        if (kind == FileKind::sprite) return {};
        const bool is_one_map = kind == FileKind::tiled_map;
        if (!is_one_map) {
            for (const MapSet& set : sets_) {
                if (is_same_file(set.file, path)) return maps_of(set);
            }
        }
        for (const MapRef known : maps_read_[key_of(path)]) {
            if (is_same_file(known.map->place.file(), path)) return {known};
        }
        auto world =
            is_one_map && brings_worlds_ ? MapSet::read_world_around(sources_, path) : std::nullopt;
        MapSet fresh = world ? std::move(*world) : MapSet::read(sources_, path, kind);
        fresh.rewrite(sources_, rewriter_);
        const MapSet& set = keep(std::move(fresh));
        return is_one_map ? std::vector{MapRef{&set, &set.maps[set.start]}} : maps_of(set);
    }

    CookContext& context_;
    Content& content_ = context_.content;
    Sources& sources_ = context_.sources;
    bool brings_worlds_;
    conventions::Rewriter& rewriter_;
    const MapWatcher& watcher_;
    std::deque<MapSet> sets_;
    std::vector<std::pair<MapRef, int>> queue_;  ///< Each with its region.
    int regions_ = 0;
    std::map<const doc::Map*, std::uint32_t> map_indices_;
    std::map<const doc::Map*, ObjectIndex> objects_;
    std::map<std::string, std::vector<MapRef>> by_file_;
    std::map<FileKey, std::vector<MapRef>> maps_read_;
    std::deque<std::pair<doc::Property, MapRef>> unresolved_;  ///< Strings that name no file.
    // What was cooked before any guess; nothing, until guessing begins.
    std::size_t certain_sprites_ = 0;
    std::set<std::string> certain_maps_;  ///< By the names that play finds them by.
};

}  // namespace

MapSet MapSet::read(Sources& sources, const fs::path& file, FileKind kind) {
    switch (kind) {
        case FileKind::tiled_map: return read_tiled(sources, file, {{file}}, false);
        case FileKind::tiled_world:
            return read_tiled(sources, file, tiled::list_world(sources, file), true);
        case FileKind::ldtk_project: return set_of(file, ldtk::read_project(sources, file), true);
        case FileKind::ldtk_level:
            reject(SourceLocation(file),
                   "this is one level of an LDtk project; name the project, with --level {}",
                   file.stem().string());
        case FileKind::sprite: break;
    }
    reject(SourceLocation(file),
           "this is a picture, not a map; name a map, or see it with `lintel render`");
}

std::optional<MapSet> MapSet::read_world_around(Sources& sources, const fs::path& map) {
    const std::vector<tiled::WorldEntry> entries = tiled::list_world_around(sources, map);
    if (entries.empty()) return std::nullopt;
    MapSet set = read_tiled(sources, map, entries, true);
    const auto is_this_map = [&](const auto& entry) { return is_same_file(entry.file, map); };
    set.start = std::ranges::find_if(entries, is_this_map) - entries.begin();
    set.has_chosen_start = true;
    return set;
}

void MapSet::rewrite(Sources& sources, conventions::Rewriter& rewriter) {
    for (doc::Map& map : maps) rewriter.rewrite(sources, map);
    if (!has_chosen_start)
        start = best_start(maps, [](const doc::Map&) { return true; }).value_or(0);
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
    if (map || world) {
        start = map ? *map : *world;
        return map.has_value();
    }
    constexpr std::size_t max_listed = 12;
    std::string names = in_quotes(maps.front().name);
    for (std::size_t index = 1; index < std::min(maps.size(), max_listed); ++index)
        names += ", " + in_quotes(maps[index].name);
    reject(name.place, "there is no level {}; choose one of: {}{}", in_quotes(name.value), names,
           maps.size() > max_listed ? ", ..." : "");
}

void cook_linked_maps(CookContext& context, MapSet first, bool brings_worlds,
                      conventions::Rewriter& rewriter, const MapWatcher& watcher) {
    MapLinker(context, brings_worlds, rewriter, watcher).cook(std::move(first));
}

}  // namespace lintel
