#include "sim/maps/maps.hpp"
#include "sim/objects/objects.hpp"
#include "sim/player/hero.hpp"
#include "sim/player/party.hpp"

namespace lintel {
namespace {

using Kind = Transition::Kind;

/// An actor's name, and the properties that scripts gave it, mean nothing on another map.
Actor as_traveller(const World& from, Actor actor) {
    if (static_cast<std::size_t>(actor.properties) >= from.content().properties.size())
        actor.properties = PropertiesId::plain;
    actor.name = NameId::none;
    // The script that holds it in a pose ends with the map.
    if (actor.scripted_ticks > 0) actor.animation = Actor::no_animation;
    actor.scripted_ticks = 0;
    return actor;
}

std::uint16_t lasting_animation(const Actor& hero, const Player& player) {
    return player.state == HeroState::acting && player.own.is_animated ? Actor::no_animation
                                                                       : hero.animation;
}

Traveller traveller_of(const World& from, const Player& player) {
    Traveller next{as_traveller(from, from.hero(player)), std::nullopt, player};
    if (const auto index = load_of(from, player))
        next.load = as_traveller(from, from.actors[*index]);
    // The script that would end a state of the game's own ends with the map.
    next.hero.animation = lasting_animation(next.hero, player);
    if (player.state == HeroState::acting) next.player.enter(HeroState::walking);
    next.player.own = {};
    next.player.boomerang.reset();
    next.player.load.reset();
    next.player.blocked_ticks = 0;
    return next;
}

MapEntry entry_from(const World& from, MapEntry::Kind kind, std::uint32_t map, FixedPoint position,
                    int z) {
    MapEntry entry{.kind = kind,
                   .map = map,
                   .progress = from.progress,
                   .tick = from.tick,
                   .clock = from.clock,
                   .first = traveller_of(from, from.players.front()),
                   .transition = from.transition};
    entry.first.hero.position = position;
    entry.first.hero.z = z;
    for (const Player& player : from.party()) {
        if (player.number > 0) entry.partners.push_back(traveller_of(from, player));
    }
    note_what_is_left(from, entry.progress);
    return entry;
}

MapEntry entry_over_border(const World& from, std::size_t map_index) {
    const Actor& hero = from.hero();
    const Point shift = from.map().origin - from.content().maps[map_index].origin;
    const Point middle = hero.footing().centre();
    MapEntry entry = entry_from(from, MapEntry::Kind::border, static_cast<std::uint32_t>(map_index),
                                hero.position + FixedPoint::pixels(shift),
                                footing_at(from.map(), hero.footing(), hero.z, middle).z);
    if (entry.transition.kind == Kind::scrolling)
        entry.transition.camera_from = entry.transition.camera_from + shift;
    if (entry.transition.kind != Kind::none) return entry;
    entry.transition.camera_from = camera_view(from).corner() + shift;
    entry.transition.way = facing_toward(middle - from.map().bounds.nearest_to(middle));
    return entry;
}

/// A fresh map, with the hero and all that is his.
World enter_map(const Content& content, const MapEntry& entry, Warnings& warnings) {
    const Map& map = content.maps[entry.map];
    Actor hero = entry.first.hero;
    hero.name = map.hero.def.name;
    hero.id = map.hero.id;
    World world(content, entry.map, hero);
    world.hero() = hero;
    world.tick = entry.tick;
    world.clock = entry.clock;
    world.progress = entry.progress;
    respawn_persistent_drops(world);
    world.player() = entry.first.player;
    begin_visit(world, warnings);
    const auto settle = [&](Player& player, const std::optional<Actor>& load) {
        player.input.before = player.input.now;
        player.wants_respawn_point = true;
        if (!load) return;
        player.load = world.spawn(*load);
        world.actors.flush();
        hold_load(world, player);
    };
    settle(world.player(), entry.first.load);
    for (const Traveller& partner : entry.partners)
        settle(seat(world, partner.player, partner.hero), partner.load);
    return world;
}

/// For a map that is only seen across a border: those who go with the hero are in his map.
World without_company(World world) {
    for (ActorIndex index = 0; index < world.actors.size(); ++index) {
        const Actor& actor = world.actors.peek(index);
        if (actor.kind == ActorKind::hero && index != world.actors.hero_index(0))
            world.actors.set_hidden(index, true);
        if (actor.kind != ActorKind::npc) continue;
        if (world.actors.properties(index).is_ally ||
            std::ranges::count(world.progress.followers, world.actors.name_of(actor),
                               &Follower::name) > 0)
            world.actors.despawn(index);
    }
    world.actors.flush();
    return world;
}

/// Whether a block can go back depends on where he stands, and it may have stood on his spot.
void stand_hero_in_new_map(World& world, const Destination& destination) {
    put_hero_at(world, world.player(), destination);
    if (reset_map(world)) put_hero_at(world, world.player(), destination);
}

/// The way that he came into a trap, if he cannot fight his way out.
bool lets_him_back(const World& world, const Player& player, const Door& door) {
    const Room* trap = world.level.trap;
    const Destination& arrival = world.progress.checkpoint;
    return is_insisting(world, player) && trap != nullptr && door.key == ItemId::none &&
           door.inputs.flags == std::vector{trap->exits_open} && arrival.map == world.map_index() &&
           door.area.grown(3 * world.map().cell.width).contains(arrival.foot) &&
           is_helpless_in_trap(world, player);
}

/// The first hero is in his place. Stands the others around him.
void line_up(World& world) {
    const Player& first = world.players.front();
    world.level.placed_player.reset();
    if (!world.has_party()) return;
    world.hero(first).motion = Motion::free;
    for (Player& player : world.party()) {
        if (&player != &first) stand_beside(world, player, first);
    }
}

void end_fade(World& world, const Transition& fade) {
    line_up(world);
    // After a fall they only return to where they have been.
    const bool is_return = !fade.revives && world.is_playing(fade.player) &&
                           world.players[fade.player].state == HeroState::recovering &&
                           (!world.has_party() || fade.length == 0);
    if (!is_return) world.progress.checkpoint = world.place_of(world.hero());
    const bool has_survivor = first_standing(world) != nullptr;
    for (Player& player : world.party()) {
        if (fade.revives) revive(world, player);
        if (has_survivor) get_up(world, player);
        if (!is_return || player.number != fade.player) {
            player.wants_respawn_point = true;
            arrive(world, player);
        }
        if (fade.drops) drop_in(world, player);
        player.arrived_facing = world.hero(player).facing;
    }
    world.scene.glide.reset();
    world.transition = {.kind = fade.length > 0 ? Kind::fading_in : Kind::none,
                        .length = fade.length};
}

}  // namespace

HeroSettings HeroSettings::of(const Actor& hero, const Player& player) {
    return {hero.sprite,      lasting_animation(hero, player),
            hero.solid,       hero.flies,
            hero.shielded,    player.light,
            player.abilities, player.look};
}

void HeroSettings::apply(Actor& hero, Player& player) const {
    std::tie(hero.sprite, hero.animation, hero.solid, hero.flies, hero.shielded, player.light) =
        std::tie(sprite, animation, solid, flies, shielded, light);
    player.abilities = abilities;
    player.look = look;
}

void note_what_is_left(const World& world, Progress& progress) {
    if (world.level.trap != nullptr) progress.set(world.level.trap->exits_open, true);
    note_persistent_drops(world, progress);
    note_displacements(world, progress);
}

MapEntry first_map_entry(const Content& content, std::optional<Spot> spawn, int players) {
    const auto map = static_cast<std::uint32_t>(content.start_map);
    return {MapEntry::Kind::start, map, Progress(content, content.maps[map].hero.def.health), spawn,
            players};
}

Result<World> world_after(const Content& content, const MapEntry& entry, Warnings& warnings) {
    if (entry.kind == MapEntry::Kind::start) {
        Result<World> world = start_world(content, entry.spawn, warnings);
        if (!world) return world;
        world->progress.language = entry.progress.language;
        for (int number = 1; number < entry.players; ++number) join(*world, number);
        return world;
    }
    World world = enter_map(content, entry, warnings);
    const Transition& transition = entry.transition;
    if (entry.kind == MapEntry::Kind::border) {
        reset_map(world);
        if (transition.kind != Kind::none) {
            world.transition = transition;
        } else if (world.map().camera == CameraMode::rooms) {
            begin_scroll(world, transition.camera_from, transition.way);
        } else {
            world.scene.glide = transition.camera_from;
        }
        return world;
    }
    if (!has_room(world, world.hero()) &&
        !nearest_free_spot(world, world.hero(), hero_search_radius))
        return fail(world.map().file,
                    "the hero fits nowhere on floor {}; leave some ground free of walls",
                    entry.first.hero.z);
    stand_hero_in_new_map(world, transition.destination);
    entry.kind == MapEntry::Kind::fade ? end_fade(world, transition) : line_up(world);
    return world;
}

World preview_of(const World& world, std::uint32_t map_index) {
    Warnings ignored;
    return without_company(
        enter_map(world.content(), entry_over_border(world, map_index), ignored));
}

bool is_leaving(const World& world) {
    const Transition& fade = world.transition;
    if (fade.kind == Kind::fading_out)
        return fade.ticks >= fade.length &&
               (fade.revives || fade.destination.map != world.map_index());
    return !world.dialogue.is_open() && world.scene.menus == 0 && map_entered(world);
}

std::size_t next_map(const World& world) {
    return world.transition.kind == Kind::fading_out
               ? world.transition.destination.map
               : map_entered(world).value_or(world.map_index());
}

Departure::Departure(const World& world)
    : transition_(world.transition), camera_bounds_(world.level.camera_bounds) {
    for (const Player& player : world.party())
        party_.push_back({world.hero(player), std::nullopt, player});
}

void Departure::restore(World& world) const {
    for (const Traveller& was : party_) {
        Player& player = world.players[was.player.number];
        const ActorIndex index = world.hero_index(player);
        const Actor now = world.hero(player);
        world.actors.place(index, was.hero.position);
        Actor& hero = world.hero(player) = was.hero;
        hero.health = std::min(std::max(hero.health, now.health), world.progress.max_health);
        const HeroSettings settings = HeroSettings::of(now, player);
        const KeyState input = player.input;
        player = was.player;
        player.input = input;
        world.actors.reshape(index, [&](Actor& actor) { settings.apply(actor, player); });
    }
    world.level.placed_player.reset();
    world.transition = transition_;
    world.level.camera_bounds = camera_bounds_;
}

std::optional<Crossing> travel(World& world, Warnings& warnings) {
    const Transition fade = world.transition;
    const bool is_fading = fade.kind == Kind::fading_out;
    if (is_leaving(world)) {
        const Destination& to = fade.destination;
        MapEntry entry = is_fading ? entry_from(world, MapEntry::Kind::fade, to.map,
                                                FixedPoint::pixels(to.foot), to.z)
                                   : entry_over_border(world, *map_entered(world));
        // This fails if he fits nowhere on that floor, and he then stays where he was.
        if (Result<World> next = world_after(world.content(), entry, warnings))
            return Crossing{without_company(std::exchange(world, std::move(*next))),
                            std::move(entry)};
    }
    if (!is_fading || fade.ticks < fade.length) return std::nullopt;
    if (fade.destination.map == world.map_index())
        put_hero_at(world, world.player(), fade.destination);
    end_fade(world, fade);
    return std::nullopt;
}

void try_doors(World& world, Player& player) {
    const Actor& hero = world.hero(player);
    const auto door_in = [&](Rect region) {
        return world.map().doors.first_in(
            region, [&](const Door& door) { return door.to && is_on_floor_of(world, hero, door); });
    };
    const Rect middle = Rect::pixel(hero.footing().centre());
    const Rect middle_before = middle.moved(player.body_before.corner() - hero.body().corner());
    // The door that he arrived on leaves him alone until he is off it, or turns back.
    if (player.arrived_facing) {
        const bool turns_back = player.steering.straight() == opposite(*player.arrived_facing) &&
                                player.keys.has_changed();
        if (!turns_back && door_in(middle_before) != nullptr) return;
        player.arrived_facing.reset();
    }
    // He reaches just past his box the way that he presses. So a door in a wall takes him, and one
    // that he only brushes does not.
    const bool presses = extent_toward(player.steering.direction, hero.facing) > 0;
    const Door* door =
        door_in(middle_before.united(presses ? door_reach(hero, hero.facing) : middle));
    if (door == nullptr || !player.state_allows(allows::doors) || hero.health == 0 ||
        world.is_paused())
        return;
    const bool opens = world.progress.enables(door->inputs)
                           ? !is_locked(world, *door) || turn_key(world, door->key)
                           : lets_him_back(world, player, *door);
    if (!opens) return;
    world.set_flag(door->unlocked, true);
    world.play(BuiltinSound::door);
    world.transition = {.kind = Transition::Kind::fading_out,
                        .length = world.rules().fade,
                        .destination = *door->to};
}

}  // namespace lintel
