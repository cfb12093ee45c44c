#include "check/lint/placement.hpp"

#include "check/reachability/space/marks.hpp"
#include "core/text.hpp"
#include "import/map_linker.hpp"
#include "render/scene/elevation_sorter.hpp"
#include "render/scene/gather.hpp"
#include "render/scene/inspector.hpp"
#include "sim/collision/footing.hpp"
#include "sim/maps/start.hpp"

namespace lintel::check {
namespace {

bool can_step_off(const MapModel& model, const Stairs& stairs, Facing way) {
    const Map& map = model.map();
    const Rect footing = HeroShape(model).footing;
    // Stairs may end at a door, with no floor beyond.
    const Rect end = ground_ahead(stairs.area, way, 1);
    if (map.doors.first_in(end.grown(std::max(footing.width(), footing.height())),
                           [&](const Door& door) { return stairs.joins(door.z); }) != nullptr)
        return true;
    const Rect feet = ground_ahead(anchors_touching(stairs.area, footing), way, 1);
    const Point along = is_horizontal(way) ? Point{0, 1} : Point{1, 0};
    const auto is_open = [&](Rect piece, int z) { return is_open_around(model, piece, z); };
    for (Point foot = feet.corner(); feet.contains(foot); foot = foot + along) {
        const Rect box = footing.moved(foot);
        if (stairs.is_between_sides(box) &&
            can_stand(map, box, box, stairs.floor_toward(way), is_open))
            return true;
    }
    return false;
}

void check_stairs(const MapModel& model, const ObjectNote& object, Findings& findings) {
    const Stairs& stairs = model.map().stairs.all()[object.index];
    const Rect footing = HeroShape(model).footing;
    const bool is_sideways = is_horizontal(stairs.rises);
    const int width = is_sideways ? stairs.area.height() : stairs.area.width();
    const int wanted = is_sideways ? footing.height() : footing.width();
    if (width < wanted) {
        return findings.error(model.at(
            object.line, fmt::format("these stairs are {} px wide, so the hero cannot take them; "
                                     "make them at least {}, or change 'rises'",
                                     width, wanted)));
    }
    for (const Facing way : {stairs.rises, opposite(stairs.rises)}) {
        if (can_step_off(model, stairs, way)) continue;
        findings.error(model.at(
            object.line,
            fmt::format(
                "these stairs lead to no floor: the hero has no room on floor {} past their "
                "{} end; draw them up to its edge, clear the wall, or change 'rises'",
                stairs.floor_toward(way), way == stairs.rises ? "upper" : "lower")));
    }
}

bool has_several_floors(const Map& map) {
    std::set<int> floors;
    for (const Layer& layer : map.layers) floors.insert(layer.z);
    for (const Scenery& thing : map.scenery) floors.insert(thing.z);
    for (const PlacedActor& actor : map.actors) floors.insert(actor.def.z);
    return floors.size() > 1;
}

}  // namespace

void check_footholds(const MapModel& model, Findings& findings) {
    const Map& map = model.map();
    const Content& content = model.world.content();
    const auto is_in_wall = [&](const Map& there, Point foot, int z) {
        return !is_clear_of_walls(there, model.hero_at(foot, z).footing(), z);
    };
    const ActorDef& hero = map.hero.def;
    const Point start = hero.position.floor();
    if (map.places_hero && model.world.map_index() != content.start_map &&
        is_in_wall(map, start, hero.z)) {
        findings.error(model.at(map.label(hero.name).line,
                                fmt::format("'hero' at ({}, {}) is inside a wall or off floor {}; "
                                            "place it on open ground",
                                            start.x, start.y, hero.z)));
    }
    for (const ObjectNote& object : model.notes.objects) {
        if (object.kind == ObjectNote::Kind::stairs &&
            !findings.has_error_at(map.file, object.line))
            check_stairs(model, object, findings);
        const auto& to = object.declared.sends_to;
        if (!to || !to->doorway.empty() || !is_in_wall(content.maps[to->map], to->foot, to->z))
            continue;
        findings.error(
            model.at(object.line,
                     fmt::format("{} sends the hero to ({}, {}) of {}, inside a wall or off floor "
                                 "{}; move that object to open ground",
                                 object.title, to->foot.x, to->foot.y,
                                 in_quotes(content.maps[to->map].name), to->z)));
    }
}

void find_depth_cycles(const MapModel& model, Findings& findings) {
    const Map& map = model.map();
    const Content& content = model.world.content();
    if (content.rules.depth == DepthRule::strict || !has_several_floors(map)) return;
    Warnings unheard;
    World world(content, model.world.map_index(),
                map.places_hero ? map.hero.def : ActorDef{.kind = ActorKind::hero});
    begin_visit(world, unheard);

    Gatherer gatherer;
    DepthSorter sorter;
    SceneComposer composer;
    ElevationSorter elevation_sorter;
    std::vector<Upright> uprights;
    DrawList list;
    // Each view tells of one cycle, so they are small; and they overlap, so that none is cut in
    // two.
    constexpr int stride = 128;
    for (int y = map.bounds.top; y < map.bounds.bottom; y += stride) {
        for (int x = map.bounds.left; x < map.bounds.right; x += stride) {
            const Rect view = Rect::at({x, y}, {stride, stride}).grown(stride / 4);
            gatherer.gather(world, view, uprights);
            if (uprights.empty()) continue;
            sorter.sort(uprights);
            composer.compose(content.atlas, map, uprights, {view, view.centre()}, list);
            const auto caught = elevation_sorter.sort(world, view, composer.runs(), uprights, list);
            if (const auto warning = warning_of_cycle(world, caught)) findings.warn(*warning);
        }
    }
}

namespace fs = std::filesystem;

void Strays::note(const WatchedMap& watched) {
    if (sets_.insert(&watched.set).second) {
        for (const doc::Map& map : watched.set.maps)
            levels_[&map] = {{map.place.file(), std::max(map.place.line(), 1), map.name}};
    }
    levels_[&watched.source].is_loaded = true;
}

std::vector<Diagnostic> Strays::levels() const {
    std::vector<Diagnostic> strays;
    for (const auto& [map, level] : levels_) {
        if (!level.is_loaded) strays.push_back(level.place);
    }
    std::sort(strays.begin(), strays.end(),
              [](const Diagnostic& a, const Diagnostic& b) { return a.message < b.message; });
    return strays;
}

std::vector<fs::path> Strays::files_in(const fs::path& folder) const {
    std::error_code error;
    std::set<fs::path> known;
    for (const auto& [map, level] : levels_)
        known.insert(fs::weakly_canonical(level.place.file, error));

    std::vector<fs::path> strays;
    std::vector<fs::path> folders{folder};
    while (!folders.empty()) {
        const fs::path here = folders.back();
        folders.pop_back();
        for (const fs::path& name : names_in(here)) {
            const fs::path path = (here / name).lexically_normal();
            const std::string extension = extension_of(name);
            if (name.string().starts_with('.')) continue;
            // A folder with settings of its own is another game.
            if (fs::is_directory(fs::symlink_status(path, error))) {
                if (!fs::exists(path / "lintel.toml", error)) folders.push_back(path);
            } else if ((extension == ".tmx" || extension == ".tmj") &&
                       !known.contains(fs::weakly_canonical(path, error))) {
                strays.push_back(path);
            }
        }
    }
    std::sort(strays.begin(), strays.end());
    return strays;
}

}  // namespace lintel::check
