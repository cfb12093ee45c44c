#include "sim/maps/travel.hpp"

#include <utility>
#include "sim/collision/footing.hpp"
#include "sim/collision/movement.hpp"
#include "sim/collision/placement.hpp"
#include "sim/maps/doors.hpp"
#include "sim/maps/rooms.hpp"
#include "sim/maps/start.hpp"
#include "sim/objects/loot.hpp"
#include "sim/player/states.hpp"

namespace lintel {
namespace {

using Kind = Transition::Kind;

/// What scripts have made of an actor stays on their map, but for its sprite.
Actor as_traveller(const World& from, Actor actor) {
    if (actor.pose == Pose::scripted) actor.pose = Pose::idle;
    if (static_cast<std::size_t>(actor.properties) >= from.content().properties.size())
        actor.properties = PropertiesId::plain;
    actor.name = NameId::none;
    actor.led = 0;
    actor.shielded = false;
    return actor;
}

MapEntry passage_from(const World& from, MapEntry::Kind kind, std::uint32_t map,
                      FixedPoint position, int z) {
    MapEntry map_entry{kind,
                       map,
                       from.progress,
                       {},
                       from.tick,
                       from.clock,
                       from.keys,
                       as_traveller(from, from.hero()),
                       {},
                       from.hero_state,
                       from.transition};
    map_entry.hero.position = position;
    map_entry.hero.z = z;
    if (from.trap != nullptr) map_entry.progress.set(from.trap->calm, true);
    note_persistent_drops(from, map_entry.progress);
    if (const auto index = carried_by_hero(from))
        map_entry.load = as_traveller(from, from.actor(*index));
    map_entry.hero_state.boomerang.reset();
    map_entry.hero_state.load.reset();
    return map_entry;
}

MapEntry passage_over_border(const World& from, std::size_t map_index) {
    const Actor& hero = from.hero();
    const Point shift = from.map().origin - from.content().maps[map_index].origin;
    const Point middle = hero.footing().centre();
    MapEntry map_entry =
        passage_from(from, MapEntry::Kind::border, static_cast<std::uint32_t>(map_index),
                     hero.position + FixedPoint::pixels(shift),
                     footing_at(from.map(), hero.footing(), hero.z, middle).z);
    if (map_entry.transition.kind != Kind::none) return map_entry;
    map_entry.transition.camera_from = camera_view(from).corner() + shift;
    map_entry.transition.way = facing_toward(middle - from.map().bounds.nearest_to(middle));
    return map_entry;
}

/// A fresh map, with the hero and all that is his.
World enter_map(const Content& content, const MapEntry& map_entry, Warnings& warnings) {
    const Map& map = content.maps[map_entry.map];
    Actor hero = map_entry.hero;
    hero.name = map.hero.def.name;
    hero.id = map.hero.id;
    World world(content, map_entry.map, hero);
    world.hero() = hero;
    world.tick = map_entry.tick;
    world.clock = map_entry.clock;
    world.keys = world.keys_before = map_entry.keys;
    world.progress = map_entry.progress;
    respawn_persistent_drops(world);
    world.hero_state = map_entry.hero_state;
    world.hero_state.wants_respawn_point = true;
    begin_visit(world, warnings);
    if (map_entry.load) {
        world.hero_state.load = world.spawn(*map_entry.load);
        world.flush();
        hold_load(world);
    }
    return world;
}

/// Puts the hero beside a door that lies in a wall: on through it, if there is room on that side.
bool step_out_of(World& world, Rect host_api) {
    if (host_api.empty()) return false;
    Actor& hero = world.hero();
    for (const Facing way : {hero.facing, opposite(hero.facing), clockwise(hero.facing),
                             opposite(clockwise(hero.facing))}) {
        Actor there = shifted(hero, host_api.centre() - hero.body().centre());
        there = shifted(there, step_toward(way) * -gap_between(host_api, there.body(), way));
        if (!has_room(world, there)) continue;
        world.place(world.hero_index(), there.position);
        hero.facing = way;
        return true;
    }
    return false;
}

void end_fade(World& world, const Transition& fade) {
    if (fade.destination.map == world.map_index()) put_hero_at(world, fade.destination);
    if (fade.revives) revive(world);
    if (world.hero_state.mode != HeroMode::recovering) {
        world.progress.checkpoint = {world.map_index(), world.hero().foot(), world.hero().z,
                                     world.hero().facing};
        world.hero_state.wants_respawn_point = true;
        arrive(world);
    }
    world.hero_state.arrived_facing = world.hero().facing;
    world.transition = {.kind = fade.length > 0 ? Kind::fading_in : Kind::none,
                        .length = fade.length};
}

std::optional<Crossing> cross(World& world, MapEntry map_entry, Warnings& warnings) {
    Result<World> next = world_after(world.content(), map_entry, warnings);
    if (!next) return std::nullopt;
    return Crossing{std::exchange(world, std::move(*next)), std::move(map_entry)};
}

}  // namespace

MapEntry first_map_entry(const Content& content, std::optional<Spot> spawn) {
    const auto map = static_cast<std::uint32_t>(content.start_map);
    return {MapEntry::Kind::start, map, Progress(content, content.maps[map].hero.def.health),
            spawn};
}

Result<World> world_after(const Content& content, const MapEntry& map_entry, Warnings& warnings) {
    if (map_entry.kind == MapEntry::Kind::start) {
        Result<World> world = start_world(content, map_entry.spawn, warnings);
        if (world) world->progress.language = map_entry.progress.language;
        return world;
    }
    World world = enter_map(content, map_entry, warnings);
    const Transition& transition = map_entry.transition;
    if (map_entry.kind == MapEntry::Kind::border) {
        if (transition.kind != Kind::none) {
            world.transition = transition;
        } else if (world.map().camera == CameraMode::rooms) {
            begin_scroll(world, transition.camera_from, transition.way);
        }
        return world;
    }
    if (!has_room(world, world.hero()) &&
        !nearest_free_spot(world, world.hero_index(), hero_search_radius))
        return fail(world.map().file,
                    "the hero fits nowhere on floor {}; leave some ground free of walls",
                    map_entry.hero.z);
    if (map_entry.kind == MapEntry::Kind::fade) {
        end_fade(world, transition);
    } else {
        put_hero_at(world, transition.destination);
    }
    return world;
}

bool is_leaving(const World& world) {
    const Transition& fade = world.transition;
    if (fade.kind == Kind::fading_out)
        return fade.ticks >= fade.length &&
               (fade.revives || fade.destination.map != world.map_index());
    return !world.dialogue.is_open() && world.scene.menus == 0 && map_entered(world);
}

void Departure::restore(World& world) const {
    const Actor now = world.hero();
    world.place(world.hero_index(), hero_.position);
    Actor& hero = world.hero() = hero_;
    hero.health = std::min(std::max(hero.health, now.health), world.progress.max_health);
    hero.sprite = now.sprite;
    if (hero.pose == Pose::scripted) hero.pose = Pose::idle;
    hero.solid = now.solid;
    hero.flies = now.flies;
    world.relink(world.hero_index());
    world.hero_state = state_;
    world.transition = interlude_;
    world.room = room_;
}

std::optional<Crossing> travel(World& world, Warnings& warnings) {
    const bool leaves = is_leaving(world);
    if (world.transition.kind != Kind::fading_out) {
        const auto next = leaves ? map_entered(world) : std::nullopt;
        return next ? cross(world, passage_over_border(world, *next), warnings) : std::nullopt;
    }
    const Transition fade = world.transition;
    const Destination& to = fade.destination;
    if (fade.ticks < fade.length) return std::nullopt;
    if (leaves) {
        auto crossing = cross(
            world,
            passage_from(world, MapEntry::Kind::fade, to.map, FixedPoint::pixels(to.foot), to.z),
            warnings);
        if (crossing) return crossing;
        // With no room anywhere on that floor, he is better off where he was.
    }
    end_fade(world, fade);
    return std::nullopt;
}

void put_hero_at(World& world, const Destination& destination) {
    const ActorIndex index = world.hero_index();
    Actor& hero = world.hero();
    const Actor before = hero;
    world.place(index, FixedPoint::pixels(destination.foot));
    hero.z = destination.z;
    hero.facing = destination.facing.value_or(hero.facing);
    hero.altitude = hero.climb = {};
    if (!has_room(world, hero) && !step_out_of(world, destination.host_api)) {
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
