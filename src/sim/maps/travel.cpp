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

using Kind = Interlude::Kind;

/// What scripts have made of an actor stays on their map, but for its sprite.
Actor as_traveller(const World& from, Actor actor) {
    if (actor.pose == Pose::scripted) actor.pose = Pose::idle;
    if (static_cast<std::size_t>(actor.details) >= from.content().details.size())
        actor.details = DetailsId::plain;
    actor.name = NameId::none;
    actor.led = 0;
    actor.shielded = false;
    return actor;
}

Passage passage_from(const World& from, Passage::Kind kind, std::uint32_t map, FixedPoint position,
                     int z) {
    Passage passage{kind,
                    map,
                    from.progress,
                    {},
                    from.tick,
                    from.clock,
                    from.keys,
                    as_traveller(from, from.hero()),
                    {},
                    from.hero_state,
                    from.interlude};
    passage.hero.position = position;
    passage.hero.z = z;
    if (from.trap != nullptr) passage.progress.set(from.trap->calm, true);
    note_keepsakes(from, passage.progress);
    if (const auto index = carried_by_hero(from))
        passage.load = as_traveller(from, from.actor(*index));
    passage.hero_state.boomerang.reset();
    passage.hero_state.load.reset();
    return passage;
}

Passage passage_over_border(const World& from, std::size_t map_index) {
    const Actor& hero = from.hero();
    const Point shift = from.map().origin - from.content().maps[map_index].origin;
    const Point middle = hero.footing().centre();
    Passage passage =
        passage_from(from, Passage::Kind::border, static_cast<std::uint32_t>(map_index),
                     hero.position + FixedPoint::pixels(shift),
                     footing_at(from.map(), hero.footing(), hero.z, middle).z);
    if (passage.interlude.kind != Kind::none) return passage;
    passage.interlude.camera_from = camera_view(from).corner() + shift;
    passage.interlude.way = facing_toward(middle - from.map().bounds.nearest_to(middle));
    return passage;
}

/// A fresh map, with the hero and all that is his.
World enter_map(const Content& content, const Passage& passage, Warnings& warnings) {
    const Map& map = content.maps[passage.map];
    Actor hero = passage.hero;
    hero.name = map.hero.def.name;
    hero.serial = map.hero.serial;
    World world(content, passage.map, hero);
    world.hero() = hero;
    world.tick = passage.tick;
    world.clock = passage.clock;
    world.keys = world.keys_before = passage.keys;
    world.progress = passage.progress;
    lay_out_keepsakes(world);
    world.hero_state = passage.hero_state;
    world.hero_state.wants_respawn_point = true;
    begin_visit(world, warnings);
    if (passage.load) {
        world.hero_state.load = world.summon(*passage.load);
        world.settle();
        hold_load(world);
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

void end_fade(World& world, const Interlude& fade) {
    if (fade.destination.map == world.map_index()) put_hero_at(world, fade.destination);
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
}

std::optional<Crossing> cross(World& world, Passage passage, Warnings& warnings) {
    Result<World> next = world_after(world.content(), passage, warnings);
    if (!next) return std::nullopt;
    return Crossing{std::exchange(world, std::move(*next)), std::move(passage)};
}

}  // namespace

Passage first_passage(const Content& content, std::optional<Spot> spawn) {
    const auto map = static_cast<std::uint32_t>(content.start_map);
    return {Passage::Kind::start, map, Progress(content, content.maps[map].hero.def.health), spawn};
}

Result<World> world_after(const Content& content, const Passage& passage, Warnings& warnings) {
    if (passage.kind == Passage::Kind::start) {
        Result<World> world = start_world(content, passage.spawn, warnings);
        if (world) world->progress.language = passage.progress.language;
        return world;
    }
    World world = enter_map(content, passage, warnings);
    const Interlude& interlude = passage.interlude;
    if (passage.kind == Passage::Kind::border) {
        if (interlude.kind != Kind::none) {
            world.interlude = interlude;
        } else if (world.map().camera == CameraMode::rooms) {
            begin_scroll(world, interlude.camera_from, interlude.way);
        }
        return world;
    }
    if (!has_room(world, world.hero()) &&
        !nearest_free_spot(world, world.hero_index(), hero_search_radius))
        return fail(world.map().file,
                    "the hero fits nowhere on floor {}; leave some ground free of walls",
                    passage.hero.z);
    if (passage.kind == Passage::Kind::fade) {
        end_fade(world, interlude);
    } else {
        put_hero_at(world, interlude.destination);
    }
    return world;
}

bool is_leaving(const World& world) {
    const Interlude& fade = world.interlude;
    if (fade.kind == Kind::fading_out)
        return fade.ticks >= fade.length &&
               (fade.revives || fade.destination.map != world.map_index());
    return !world.dialogue.is_open() && world.stage.menus == 0 && map_entered(world);
}

void Departure::restore(World& world) const {
    const Actor now = world.hero();
    world.place(world.hero_index(), hero_.position);
    Actor& hero = world.hero() = hero_;
    hero.health = std::min(std::max(hero.health, now.health), world.progress.most_health);
    hero.sprite = now.sprite;
    if (hero.pose == Pose::scripted) hero.pose = Pose::idle;
    hero.solid = now.solid;
    hero.flies = now.flies;
    world.relink(world.hero_index());
    world.hero_state = state_;
    world.interlude = interlude_;
    world.room = room_;
}

std::optional<Crossing> travel(World& world, Warnings& warnings) {
    const bool leaves = is_leaving(world);
    if (world.interlude.kind != Kind::fading_out) {
        const auto next = leaves ? map_entered(world) : std::nullopt;
        return next ? cross(world, passage_over_border(world, *next), warnings) : std::nullopt;
    }
    const Interlude fade = world.interlude;
    const Destination& to = fade.destination;
    if (fade.ticks < fade.length) return std::nullopt;
    if (leaves) {
        auto crossing = cross(
            world,
            passage_from(world, Passage::Kind::fade, to.map, FixedPoint::pixels(to.foot), to.z),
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
