#include "sim/collision/collision.hpp"
#include "sim/maps/drawn_ground.hpp"
#include "sim/maps/maps.hpp"
#include "sim/objects/objects.hpp"

namespace lintel {
namespace {

bool is_in_wall(const World& world, const Actor& actor) {
    return !is_clear_of_walls(world.map(), actor.footing(), actor.z);
}

/// Returns false if there is no free spot to move to.
bool move_out_of_wall(World& world, ActorIndex index, int radius, Warnings& warnings) {
    const Actor actor = world.actors[index];
    const Label& label = world.actors.label(actor.name);
    const auto spot = nearest_free_spot(world, actor, radius);
    if (spot) world.actors.place(index, FixedPoint::pixels(*spot));
    const std::string outcome =
        spot ? fmt::format("was moved to ({}, {})", spot->x, spot->y) : "cannot move";
    warnings.add(
        {world.map().file, label.line,
         fmt::format("{} at ({}, {}) is inside a wall or off floor {}, and {}; place it "
                     "on open ground",
                     in_quotes(label.name), actor.foot().x, actor.foot().y, actor.z, outcome)},
        actor.kind == ActorKind::hero ? Severity::flaw : Severity::warning);
    return spot.has_value();
}

void check_arrivals(const Content& content, Warnings& warnings) {
    const Rect footing = placed_at({content.maps[content.start_map].hero.def}, {}, 0).footing();
    for (const Map& map : content.maps) {
        for (const Door& door : map.doors.all()) {
            if (!door.to || !door.to->doorway.empty()) continue;
            const Map& there = content.maps[door.to->map];
            if (is_clear_of_walls(there, footing.moved(door.to->foot), door.to->z)) continue;
            const Label& label = map.label(door.name);
            warnings.add(
                {map.file, label.line,
                 fmt::format("door {} leads to ({}, {}) of {}, inside a wall or off floor {}, "
                             "so the hero will arrive at the nearest free spot; move that "
                             "object to open ground",
                             in_quotes(label.name), door.to->foot.x, door.to->foot.y,
                             in_quotes(there.name), door.to->z)},
                Severity::flaw);
        }
    }
}

/// The cells in which someone on floor `z` would be in danger, or hidden by a roof or a higher
/// floor.
WallMask cover_over(const Atlas& atlas, const Map& map, int z) {
    WallMask cover(map.bounds, false);
    for (const Layer& layer : map.layers) {
        if (!layer.covers_floor(z)) continue;
        if (const auto* decals = std::get_if<Decals>(&layer.pictures)) {
            for (const auto& [anchor, clip] : decals->items)
                cover.fill(atlas[clip].bounds.moved(anchor), true);
        }
        const auto* tiles = std::get_if<TileGrid>(&layer.pictures);
        if (tiles == nullptr) continue;
        tiles->clips.for_each([&](Point cell, ClipId) { cover.fill(tiles->rect_of(cell), true); });
    }
    const auto is_unsafe = [](const Ground& at) {
        return at.hazard != Hazard::none || at.damage > 0;
    };
    map.terrain.for_each_in(z, map.bounds, is_unsafe,
                            [&](Patch patch) { cover.fill(map.terrain.rect_of(patch), true); });
    return cover;
}

tl::unexpected<Diagnostic> no_room(const Map& map, const ActorDef& hero) {
    return fail(map.file,
                "the hero's {}x{} box fits nowhere on floor {}; leave some ground free of walls",
                hero.box.width, hero.box.height, hero.z);
}

}  // namespace

Result<World> start_world(const Content& content, std::optional<Spot> start, Warnings& warnings) {
    const Map& map = content.maps[content.start_map];
    ActorDef hero = map.hero.def;
    const bool picks_start = !start && !map.places_hero;
    if (picks_start) {
        const auto middle = middle_of_drawn_ground(content.atlas, map, hero,
                                                   cover_over(content.atlas, map, hero.z));
        if (!middle) return no_room(map, hero);
        start = Spot{middle->x, middle->y, hero.z};
    }
    if (start) {
        hero.position = FixedPoint::pixels({start->x, start->y});
        hero.z = start->z;
    }

    World world(content, content.start_map, hero);
    const ActorIndex hero_index = world.actors.hero_index(0);
    if (picks_start) {
        const auto spot = nearest_free_spot(world, world.hero(), hero_search_radius);
        if (spot) world.actors.place(hero_index, FixedPoint::pixels(*spot));
    } else if (is_in_wall(world, world.hero()) &&
               !move_out_of_wall(world, hero_index, hero_search_radius, warnings)) {
        return no_room(map, hero);
    }
    begin_visit(world, warnings);
    world.progress.respawn = world.progress.checkpoint = world.place_of(world.hero());
    world.player().arrived_facing = world.hero().facing;
    check_arrivals(content, warnings);
    return world;
}

void begin_visit(World& world, Warnings& warnings) {
    // Only those who walk: a switch or a gate may well be set into a wall.
    for (ActorIndex index = 0; index < world.actors.size(); ++index) {
        const Actor& actor = world.actors.peek(index);
        if (actor.is(trait::mobile) && actor.kind != ActorKind::hero && is_in_wall(world, actor))
            move_out_of_wall(world, index, world.scaled(actor_search_radius), warnings);
    }
    recall_progress(world);
    recall_displacements(world);
    if (const auto light = world.player().light) world.actors.set_light(world.hero().id, *light);
    world.progress.music = world.map().music.value_or(world.progress.music);
    world.level.camera_bounds = camera_bounds_at_hero(world);
    world.player().body_before = world.hero().body();
}

Result<void> check_opening(std::optional<Spot> spawn, std::optional<Size> view) {
    if (view && !Rect{1, 1, longest_view_side + 1, longest_view_side + 1}.contains(
                    Point{view->width, view->height})) {
        return fail("", "the view is {}x{}; make each side 1 to {}", view->width, view->height,
                    longest_view_side);
    }
    const auto [x, y, z] = spawn.value_or(Spot{});
    if (Rect::pixel({}).grown(farthest_pixel).contains(Point{x, y}) && z >= lowest_z &&
        z <= highest_z)
        return {};
    return fail("", "the hero cannot start at {},{},{}; keep x and y within {} and z from {} to {}",
                x, y, z, farthest_pixel, lowest_z, highest_z);
}

Diagnostic too_many_players(int players, int most) {
    return {"", 0,
            fmt::format(
                "the game is for {} player{}, and not for {}; raise game.players in lintel.toml",
                most, most == 1 ? "" : "s", players)};
}

std::string setting_of_view(Size view) {
    return fmt::format("view.size={}x{}", view.width, view.height);
}

}  // namespace lintel
