#include "sim/travel.hpp"

#include <utility>

#include "sim/borders.hpp"
#include "sim/camera.hpp"
#include "sim/footing.hpp"
#include "sim/hero/states.hpp"
#include "sim/loot.hpp"
#include "sim/movement.hpp"
#include "sim/placement.hpp"
#include "sim/rooms.hpp"
#include "sim/start.hpp"

namespace lintel {
namespace {

using Kind = Interlude::Kind;

/// A fresh map, with the hero and all that is his at `position`.
World enter_map(const World& from, std::size_t map_index, FixedPoint position, int z,
                Warnings& warnings) {
    const Map& map = from.content().maps[map_index];
    Actor hero = from.hero();
    hero.position = position;
    hero.z = z;
    hero.name = map.hero.def.name;
    hero.serial = map.hero.serial;

    World world(from.content(), map_index, hero);
    world.hero() = hero;
    world.tick = from.tick;
    world.clock = from.clock;
    world.progress = from.progress;
    if (from.trap != nullptr) world.progress.set(from.trap->calm, true);
    exchange_keepsakes(from, world);
    world.hero_state = from.hero_state;
    world.hero_state.boomerang.reset();
    world.hero_state.load.reset();
    world.hero_state.wants_respawn_point = true;
    begin_visit(world, warnings);
    if (const auto index = carried_by_hero(from)) {
        Actor load = from.actor(*index);
        load.name = NameId::none;
        world.hero_state.load = world.summon(load);
        world.settle();
        hold_load(world);
    }
    return world;
}

World cross_border(const World& from, std::size_t map_index, Warnings& warnings) {
    const Actor& hero = from.hero();
    const Point shift = from.map().origin - from.content().maps[map_index].origin;
    const Point middle = hero.footing().centre();
    World world = enter_map(from, map_index, hero.position + FixedPoint::pixels(shift),
                            footing_at(from.map(), hero.footing(), hero.z, middle).z, warnings);
    if (world.map().camera == CameraMode::rooms && from.interlude.kind == Kind::none) {
        begin_scroll(world, camera_view(from).corner() + shift,
                     facing_toward(middle - from.map().bounds.nearest_to(middle)));
    } else {
        world.interlude = from.interlude;
    }
    return world;
}

/// Puts the hero beside a door that lies in a wall: on through it, if there is room on that side.
bool step_out_of(World& world, Rect doorway) {
    if (doorway.empty()) return false;
    Actor& hero = world.hero();
    for (const Facing way : {hero.facing, opposite(hero.facing), clockwise(hero.facing),
                             opposite(clockwise(hero.facing))}) {
        Actor there = shifted(hero, doorway.centre() - hero.body().centre());
        there = shifted(there, step_toward(way) * -gap_between(doorway, there.body(), way));
        if (!has_room(world, there)) continue;
        world.place(world.hero_index(), there.position);
        hero.facing = way;
        return true;
    }
    return false;
}

std::optional<World> end_fade(World& world, Warnings& warnings) {
    const Interlude fade = world.interlude;
    const Destination& to = fade.destination;
    std::optional<World> left;
    if (fade.revives || to.map != world.map_index()) {
        World next = enter_map(world, to.map, FixedPoint::pixels(to.foot), to.z, warnings);
        // With no room anywhere on that floor, he is better off where he was.
        if (has_room(next, next.hero()) ||
            nearest_free_spot(next, next.hero_index(), hero_search_radius)) {
            left = std::exchange(world, std::move(next));
        }
    }
    if (to.map == world.map_index()) put_hero_at(world, to);
    if (fade.revives) revive(world);
    if (world.hero_state.mode != HeroMode::recovering) {
        world.progress.checkpoint = {world.map_index(), world.hero().foot(), world.hero().z,
                                     world.hero().facing};
        world.hero_state.wants_respawn_point = true;
        arrive(world);
    }
    world.hero_state.arrived_facing = world.hero().facing;
    world.interlude = {.kind = fade.length > 0 ? Kind::fading_in : Kind::none,
                       .length = fade.length};
    return left;
}

}  // namespace

std::optional<World> travel(World& world, Warnings& warnings) {
    if (world.interlude.kind == Kind::fading_out) {
        if (world.interlude.ticks < world.interlude.length) return std::nullopt;
        return end_fade(world, warnings);
    }
    const auto next = map_entered(world);
    if (!next) return std::nullopt;
    return std::exchange(world, cross_border(world, *next, warnings));
}

void put_hero_at(World& world, const Destination& destination) {
    const ActorIndex index = world.hero_index();
    Actor& hero = world.hero();
    const Actor before = hero;
    world.place(index, FixedPoint::pixels(destination.foot));
    hero.z = destination.z;
    hero.facing = destination.facing.value_or(hero.facing);
    hero.altitude = hero.climb = {};
    if (!has_room(world, hero) && !step_out_of(world, destination.doorway)) {
        const auto spot = nearest_free_spot(world, index, hero_search_radius);
        world.place(index, spot ? FixedPoint::pixels(*spot) : before.position);
        if (!spot) hero.z = before.z;
    }
    world.hero_state.momentum = {};
    world.hero_state.body_before = hero.body();
    world.hero_state.arrived_facing = hero.facing;
    world.room = room_of_hero(world);
    hold_load(world);
}

}  // namespace lintel
