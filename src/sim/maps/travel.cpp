#include <utility>
#include "sim/collision/collision.hpp"
#include "sim/maps/maps.hpp"
#include "sim/objects/objects.hpp"
#include "sim/player/hero.hpp"

namespace lintel {
namespace {

using Kind = Transition::Kind;

/// What scripts have made of an actor stays on their map, but for its sprite.
Actor as_traveller(const World& from, Actor actor) {
    actor.clear_animation();
    if (static_cast<std::size_t>(actor.properties) >= from.content().properties.size())
        actor.properties = PropertiesId::plain;
    actor.name = NameId::none;
    actor.scripted_ticks = 0;
    actor.shielded = false;
    return actor;
}

MapEntry entry_from(const World& from, MapEntry::Kind kind, std::uint32_t map, FixedPoint position,
                    int z) {
    MapEntry entry{.kind = kind,
                   .map = map,
                   .progress = from.progress,
                   .tick = from.tick,
                   .clock = from.clock,
                   .hero = as_traveller(from, from.hero()),
                   .player = from.player(),
                   .transition = from.transition};
    entry.hero.position = position;
    entry.hero.z = z;
    if (from.level.trap != nullptr) entry.progress.set(from.level.trap->calm, true);
    note_persistent_drops(from, entry.progress);
    if (const auto index = load_of(from, from.player()))
        entry.load = as_traveller(from, from.actors[*index]);
    entry.player.boomerang.reset();
    entry.player.load.reset();
    return entry;
}

MapEntry entry_over_border(const World& from, std::size_t map_index) {
    const Actor& hero = from.hero();
    const Point shift = from.map().origin - from.content().maps[map_index].origin;
    const Point middle = hero.footing().centre();
    MapEntry entry = entry_from(from, MapEntry::Kind::border, static_cast<std::uint32_t>(map_index),
                                hero.position + FixedPoint::pixels(shift),
                                footing_at(from.map(), hero.footing(), hero.z, middle).z);
    if (entry.transition.kind != Kind::none) return entry;
    entry.transition.camera_from = camera_view(from).corner() + shift;
    entry.transition.way = facing_toward(middle - from.map().bounds.nearest_to(middle));
    return entry;
}

/// A fresh map, with the hero and all that is his.
World enter_map(const Content& content, const MapEntry& entry, Warnings& warnings) {
    const Map& map = content.maps[entry.map];
    Actor hero = entry.hero;
    hero.name = map.hero.def.name;
    hero.id = map.hero.id;
    World world(content, entry.map, hero);
    world.hero() = hero;
    world.tick = entry.tick;
    world.clock = entry.clock;
    world.progress = entry.progress;
    respawn_persistent_drops(world);
    Player& player = world.player() = entry.player;
    player.input.before = player.input.now;
    player.wants_respawn_point = true;
    begin_visit(world, warnings);
    if (entry.load) {
        player.load = world.spawn(*entry.load);
        world.actors.flush();
        hold_load(world, player);
    }
    return world;
}

void end_fade(World& world, Player& player, const Transition& fade) {
    if (fade.destination.map == world.map_index()) put_hero_at(world, player, fade.destination);
    if (fade.revives) revive(world, player);
    if (player.state != HeroState::recovering) {
        world.progress.checkpoint = world.place_of(world.hero(player));
        player.wants_respawn_point = true;
        arrive(world, player);
    }
    player.arrived_facing = world.hero(player).facing;
    world.transition = {.kind = fade.length > 0 ? Kind::fading_in : Kind::none,
                        .length = fade.length};
}

std::optional<Crossing> cross(World& world, MapEntry entry, Warnings& warnings) {
    Result<World> next = world_after(world.content(), entry, warnings);
    if (!next) return std::nullopt;
    return Crossing{std::exchange(world, std::move(*next)), std::move(entry)};
}

Rect middle_before(const World& world, const Player& player) {
    const Actor& hero = world.hero(player);
    return Rect::pixel(hero.footing().centre() + player.body_before.corner() -
                       hero.body().corner());
}

/// The path of the hero's middle, and on to just past his box the way that he presses. So a door in
/// a wall takes him, and one that he only brushes does not.
Rect reach_of_hero(const World& world, const Player& player) {
    const Actor& hero = world.hero(player);
    const Rect path = Rect::pixel(hero.footing().centre()).united(middle_before(world, player));
    const Point keys = player.steering.direction;
    return extent_toward(keys, hero.facing) > 0 ? path.united(door_reach(hero, hero.facing)) : path;
}

const Door* door_in(const World& world, const Player& player, Rect region) {
    return world.map().doors.first_in(region, [&](const Door& door) {
        return door.to && is_on_floor_of(world, world.hero(player), door);
    });
}

}  // namespace

MapEntry first_map_entry(const Content& content, std::optional<Spot> spawn) {
    const auto map = static_cast<std::uint32_t>(content.start_map);
    return {MapEntry::Kind::start, map, Progress(content, content.maps[map].hero.def.health),
            spawn};
}

Result<World> world_after(const Content& content, const MapEntry& entry, Warnings& warnings) {
    if (entry.kind == MapEntry::Kind::start) {
        Result<World> world = start_world(content, entry.spawn, warnings);
        if (world) world->progress.language = entry.progress.language;
        return world;
    }
    World world = enter_map(content, entry, warnings);
    const Transition& transition = entry.transition;
    if (entry.kind == MapEntry::Kind::border) {
        if (transition.kind != Kind::none) {
            world.transition = transition;
        } else if (world.map().camera == CameraMode::rooms) {
            begin_scroll(world, transition.camera_from, transition.way);
        }
        return world;
    }
    if (!has_room(world, world.hero()) &&
        !nearest_free_spot(world, world.actors.hero_index(0), hero_search_radius))
        return fail(world.map().file,
                    "the hero fits nowhere on floor {}; leave some ground free of walls",
                    entry.hero.z);
    if (entry.kind == MapEntry::Kind::fade) {
        end_fade(world, world.player(), transition);
    } else {
        put_hero_at(world, world.player(), transition.destination);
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
    world.actors.place(world.actors.hero_index(0), hero_.position);
    Actor& hero = world.hero() = hero_;
    hero.health = std::min(std::max(hero.health, now.health), world.progress.max_health);
    hero.clear_animation();
    hero.solid = now.solid;
    hero.flies = now.flies;
    world.actors.reshape(world.actors.hero_index(0),
                         [&](Actor& actor) { actor.sprite = now.sprite; });
    const KeyState input = world.player().input;
    world.player() = player_;
    world.player().input = input;
    world.transition = transition_;
    world.level.camera_bounds = camera_bounds_;
}

std::optional<Crossing> travel(World& world, Warnings& warnings) {
    const bool leaves = is_leaving(world);
    if (world.transition.kind != Kind::fading_out) {
        const auto next = leaves ? map_entered(world) : std::nullopt;
        return next ? cross(world, entry_over_border(world, *next), warnings) : std::nullopt;
    }
    const Transition fade = world.transition;
    const Destination& to = fade.destination;
    if (fade.ticks < fade.length) return std::nullopt;
    if (leaves) {
        auto crossing = cross(
            world,
            entry_from(world, MapEntry::Kind::fade, to.map, FixedPoint::pixels(to.foot), to.z),
            warnings);
        if (crossing) return crossing;
        // With no room anywhere on that floor, he is better off where he was.
    }
    end_fade(world, world.player(), fade);
    return std::nullopt;
}

void try_doors(World& world, Player& player) {
    if (player.arrived_facing) {
        const bool turns_back = player.steering.straight() == opposite(*player.arrived_facing) &&
                                player.keys.has_changed();
        const Rect middle = middle_before(world, player);
        if (!turns_back && door_in(world, player, middle) != nullptr) return;
        player.arrived_facing.reset();
    }
    const Door* door = door_in(world, player, reach_of_hero(world, player));
    if (door == nullptr || !player.state_allows(allows::contact) ||
        world.hero(player).health == 0 || world.is_paused() || !is_powered(world, *door)) {
        return;
    }
    if (is_locked(world, *door) && !turn_key(world, door->key)) return;
    world.set_flag(door->unlocked, true);
    world.play(BuiltinSound::door);
    world.transition = {.kind = Transition::Kind::fading_out,
                        .length = world.rules().fade,
                        .destination = *door->to};
}

}  // namespace lintel
