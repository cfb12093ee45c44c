#include "check/lint/placement_footholds.hpp"

#include "check/reachability/space/marks.hpp"
#include "core/text.hpp"
#include "sim/collision/footing.hpp"

namespace lintel::check {
namespace {

bool can_step_off(const Site& site, const Stairs& stairs, Facing way) {
    const Map& map = site.map();
    const Rect footing = Build(site).footing;
    // Stairs may end at a door, with no floor beyond.
    const Rect end = ground_ahead(stairs.area, way, 1);
    if (map.doors.first_in(end.grown(std::max(footing.width(), footing.height())),
                           [&](const Door& door) { return stairs.joins(door.z); }) != nullptr)
        return true;
    const Rect feet = ground_ahead(anchors_touching(stairs.area, footing), way, 1);
    const Point along = is_horizontal(way) ? Point{0, 1} : Point{1, 0};
    const auto is_open = [&](Rect piece, int z) { return is_open_around(site, piece, z); };
    for (Point foot = feet.corner(); feet.contains(foot); foot = foot + along) {
        const Rect box = footing.moved(foot);
        if (stairs.is_between_sides(box) &&
            can_stand(map, box, box, stairs.floor_toward(way), is_open))
            return true;
    }
    return false;
}

void check_stairs(const Site& site, const ObjectNote& object, Findings& findings) {
    const Stairs& stairs = site.map().stairs.all()[object.index];
    const Rect footing = Build(site).footing;
    const bool is_sideways = is_horizontal(stairs.rises);
    const int width = is_sideways ? stairs.area.height() : stairs.area.width();
    const int wanted = is_sideways ? footing.height() : footing.width();
    if (width < wanted) {
        return findings.error(site.at(
            object.line, fmt::format("these stairs are {} px wide, so the hero cannot take them; "
                                     "make them at least {}, or change 'rises'",
                                     width, wanted)));
    }
    for (const Facing way : {stairs.rises, opposite(stairs.rises)}) {
        if (can_step_off(site, stairs, way)) continue;
        findings.error(site.at(
            object.line,
            fmt::format(
                "these stairs lead to no floor: the hero has no room on floor {} past their "
                "{} end; draw them up to its edge, clear the wall, or change 'rises'",
                stairs.floor_toward(way), way == stairs.rises ? "upper" : "lower")));
    }
}

}  // namespace

void check_footholds(const Site& site, Findings& findings) {
    const Map& map = site.map();
    const Content& content = site.world.content();
    const auto is_in_wall = [&](const Map& there, Point foot, int z) {
        return !is_clear_of_walls(there, site.hero_at(foot, z).footing(), z);
    };
    const ActorDef& hero = map.hero.def;
    const Point start = hero.position.floor();
    if (map.places_hero && site.world.map_index() != content.start_map &&
        is_in_wall(map, start, hero.z)) {
        findings.error(site.at(map.label(hero.name).line,
                               fmt::format("'hero' at ({}, {}) is inside a wall or off floor {}; "
                                           "place it on open ground",
                                           start.x, start.y, hero.z)));
    }
    for (const ObjectNote& object : site.notes.objects) {
        if (object.kind == ObjectNote::Kind::stairs &&
            !findings.has_error_at(map.file, object.line))
            check_stairs(site, object, findings);
        const auto& to = object.declared.sends_to;
        if (!to || !to->doorway.empty() || !is_in_wall(content.maps[to->map], to->foot, to->z))
            continue;
        findings.error(
            site.at(object.line,
                    fmt::format("{} sends the hero to ({}, {}) of {}, inside a wall or off floor "
                                "{}; move that object to open ground",
                                object.title, to->foot.x, to->foot.y,
                                in_quotes(content.maps[to->map].name), to->z)));
    }
}

}  // namespace lintel::check
