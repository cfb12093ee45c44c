#include "import/map_linker_realm.hpp"

#include <deque>
#include "content/limits.hpp"
#include "core/direction.hpp"
#include "import/cook/cook_map_cook_map.hpp"
#include "import/cook/cook_scripts.hpp"
#include "import/cook/object_index.hpp"
#include "import/cook/object_index_object_kind.hpp"
#include "import/cook/outline.hpp"
#include "import/cook/traits.hpp"

namespace lintel {
namespace {

namespace fs = std::filesystem;

/// The maps of one file.
struct Shelf {
    fs::path file;
    MapSet set;
};

/// One map of a shelf.
struct Page {
    Shelf* shelf = nullptr;
    const doc::Map* map = nullptr;
};

class Realm {
public:
    explicit Realm(Kitchen& kitchen) : kitchen_(kitchen), sources_(kitchen.sources) {}

    void cook(MapSet first, const fs::path& file) {
        Shelf& shelf = shelves_.emplace_back(Shelf{file, std::move(first)});
        kitchen_.content.start_map = include({&shelf, &shelf.set.maps[shelf.set.start]});
        // Cooking a map may add more to the queue.
        for (follow_scripts(queue_.front().first); kitchen_.content.maps.size() < queue_.size();)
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
        const auto [page, region] = queue_[kitchen_.content.maps.size()];
        if (!page.map->unplayable_shape.empty()) {
            reject(page.map->place,
                   "the map is {}, and play needs an orthogonal one; `lintel render` can still "
                   "draw it",
                   page.map->unplayable_shape);
        }
        kitchen_.usual_hero_layer = page.shelf->set.hero_layer;
        Map map = cook_for_play(kitchen_, *page.map);
        map.region = region;
        for (std::size_t door = 0; door < kitchen_.door_leads.size(); ++door)
            link(map.doors.edit(door), kitchen_.door_leads[door], page);
        kitchen_.content.maps.push_back(std::move(map));
        follow_scripts(page);
        if (!kitchen_.watcher) return;
        kitchen_.watcher(
            {kitchen_, page.shelf->set, *page.map, [this, from = page](const auto& to) {
                 Door door;
                 link(door, to, from);
                 return door.to;
             }});
    }

    /// Cooks what the scripts read so far name, and queues the maps among that.
    void follow_scripts(Page from) {
        for (const doc::Property& text : kitchen_.scripts.take_file_names()) {
            cook_named_file(kitchen_, text);
            const std::string name(
                trim(std::string_view(text.value).substr(0, text.value.rfind('#'))));
            constexpr std::array<std::string_view, 6> endings{".tmx",   ".tmj",  ".json",
                                                              ".world", ".ldtk", ""};
            if (name.empty() ||
                std::find(endings.begin(), endings.end(), extension_of(name)) == endings.end())
                continue;
            for (const fs::path& folder :
                 {text.place.folder(), from.map->place.folder(), kitchen_.project.folder}) {
                const auto pages = pages_called(
                    name, Place(text.place.file(), folder).on_line(text.place.line()), from);
                if (pages.empty()) continue;
                claim_name(sources_, kitchen_.content.map_names, {name, text.place},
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
        const Traits traits(sources_, *ref.object, &ref.layer->properties);
        const doc::Extent extent = extent_of(*ref.object, doc::Affine::shift(ref.layer->offset));
        door.to = {include(page), doc::round_pixel(extent.bottom_centre()), traits.z(),
                   traits.stated().choice<Facing>("facing", facing_names)};
        if (kind_of(*ref.object) == ObjectKind::door) door.to->doorway = extent.rounded();
    }

    static std::vector<Page> all_of(Shelf& shelf) {
        std::vector<Page> pages;
        pages.reserve(shelf.set.maps.size());
        for (const doc::Map& map : shelf.set.maps) pages.push_back({&shelf, &map});
        return pages;
    }

    /// The maps of a file, or one level of the same file as `from`.
    std::vector<Page> pages_called(std::string_view name, const Place& named_at, Page from) {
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
        for (Shelf& shelf : shelves_) {
            if (kind != FileKind::tiled_map && is_same_file(shelf.file, file)) return all_of(shelf);
            for (const doc::Map& map : shelf.set.maps) {
                if (fs::path(map.place.file()).filename() == file.filename() &&
                    is_same_file(map.place.file(), file))
                    return {{&shelf, &map}};
            }
        }
        auto world = kind == FileKind::tiled_map && kitchen_.brings_worlds
                         ? MapSet::read_world_around(sources_, file)
                         : std::nullopt;
        Shelf& shelf = shelves_.emplace_back(
            Shelf{file, world ? std::move(*world) : MapSet::read(sources_, file, kind)});
        return kind == FileKind::tiled_map
                   ? std::vector{Page{&shelf, &shelf.set.maps[shelf.set.start]}}
                   : all_of(shelf);
    }

    Kitchen& kitchen_;
    Sources& sources_;
    std::deque<Shelf> shelves_;
    std::vector<std::pair<Page, int>> queue_;  ///< With its region.
    int regions_ = 0;
    std::map<const doc::Map*, std::uint32_t> places_;
    std::map<const doc::Map*, ObjectIndex> indexes_;
    std::map<fs::path, std::vector<Page>> by_file_;
};

}  // namespace

void cook_realm(Kitchen& kitchen, MapSet first, const fs::path& file) {
    Realm(kitchen).cook(std::move(first), file);
}

}  // namespace lintel
