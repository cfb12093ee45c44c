#include "sim/start.hpp"

#include "core/text.hpp"
#include "sim/footing.hpp"
#include "sim/open_area.hpp"
#include "sim/placement.hpp"

namespace lintel {
namespace {

// The hero is worth any search. Others stay near where they were put, or stay put.
constexpr int hero_search_radius = 4 * farthest_pixel;
constexpr int actor_search_radius = 128;

bool is_in_wall(const World& world, const Actor& actor) {
    return !is_clear_of_walls(world.map(), actor.body(), actor.z);
}

/// Returns false if there is no free spot to move to.
bool move_out_of_wall(World& world, ActorIndex index, int radius, Warnings& warnings) {
    const Actor actor = world.actors()[index];
    const Label& label = world.map().label(actor.name);
    const auto spot = nearest_free_spot(world, index, radius);
    if (spot) world.place(index, FixedPoint::pixels(*spot));
    const std::string outcome =
        spot ? fmt::format("was moved to ({}, {})", spot->x, spot->y) : "cannot move";
    warnings.add(
        {world.map().file, label.line,
         fmt::format("{} at ({}, {}) is inside a wall or off floor {}, and {}; place it "
                     "on open ground",
                     in_quotes(label.name), actor.foot().x, actor.foot().y, actor.z, outcome)});
    return spot.has_value();
}

void free_others_from_walls(World& world, Warnings& warnings) {
    for (ActorIndex index = 0; index < world.actors().size(); ++index) {
        if (index != world.hero_index() && is_in_wall(world, world.actors()[index])) {
            move_out_of_wall(world, index, actor_search_radius, warnings);
        }
    }
}

/// The cells in which a roof or a higher floor would hide someone on floor `z`.
WallMask cover_over(const Atlas& atlas, const Map& map, int z) {
    WallMask cover(map.bounds, false);
    for (const Layer& layer : map.layers) {
        if (std::pair(layer.z, layer.plane) < std::pair(z, Plane::roof)) continue;
        if (const auto* decals = std::get_if<Decals>(&layer.pictures)) {
            for (const auto& [anchor, clip] : decals->items)
                cover.fill(atlas[clip].bounds.moved(anchor), true);
        }
        const auto* tiles = std::get_if<TileGrid>(&layer.pictures);
        if (tiles == nullptr) continue;
        tiles->clips.for_each([&](Point cell, ClipId) { cover.fill(tiles->rect_of(cell), true); });
    }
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
    const bool start_is_ours = !start && !map.places_hero;
    if (start_is_ours) {
        const auto middle = middle_of_largest_open_area(
            map.floors[hero.z], cover_over(content.atlas, map, hero.z), hero.box);
        if (!middle) return no_room(map, hero);
        start = Spot{middle->x, middle->y, hero.z};
    }
    if (start) {
        hero.position = FixedPoint::pixels({start->x, start->y});
        hero.z = start->z;
    }

    World world(content, content.start_map, hero);
    const ActorIndex hero_index = world.hero_index();
    if (start_is_ours) {
        const auto spot = nearest_free_spot(world, hero_index, hero_search_radius);
        if (spot) world.place(hero_index, FixedPoint::pixels(*spot));
    } else if (is_in_wall(world, world.hero()) &&
               !move_out_of_wall(world, hero_index, hero_search_radius, warnings)) {
        return no_room(map, hero);
    }
    free_others_from_walls(world, warnings);
    return world;
}

World enter_map(const World& from, std::size_t map_index, Warnings& warnings) {
    const Map& map = from.content().maps[map_index];
    Actor hero = from.hero();
    const FixedPoint shift = FixedPoint::pixels(from.map().origin - map.origin);
    hero.position = {hero.position.x + shift.x, hero.position.y + shift.y};
    hero.z = footing_at(from.map(), from.hero().body(), hero.z, from.hero().body().centre()).z;
    hero.name = map.hero.def.name;
    hero.serial = map.hero.serial;

    World world(from.content(), map_index, hero);
    world.actor(world.hero_index()) = hero;
    world.tick = from.tick;
    world.hero_state = from.hero_state;
    free_others_from_walls(world, warnings);
    return world;
}

}  // namespace lintel
