#include "sim/player/states.hpp"

#include "sim/collision/movement.hpp"
#include "sim/collision/placement.hpp"
#include "sim/objects/load.hpp"

namespace lintel {
namespace {

void step_state(World& world, Player& player) {
    ++player.state_ticks;
    state_logic[player.state].step(world, player);
}

/// Puts the hero beside a door that lies in a wall: on through it, if there is room on that side.
bool step_out_of(World& world, Player& player, Rect doorway) {
    if (doorway.empty()) return false;
    Actor& hero = world.hero(player);
    for (const Facing way : {hero.facing, opposite(hero.facing), clockwise(hero.facing),
                             opposite(clockwise(hero.facing))}) {
        Actor there = shifted(hero, doorway.centre() - hero.body().centre());
        there = shifted(there, step_toward(way) * -gap_between(doorway, there.body(), way));
        if (!has_room(world, there)) continue;
        world.actors.place(world.hero_index(player), there.position);
        hero.facing = way;
        return true;
    }
    return false;
}

}  // namespace

void step_hero(World& world, Player& player) {
    Actor& hero = world.hero(player);
    if (hero.scripted_ticks > 0) --hero.scripted_ticks;
    step_state(world, player);
    feel_ground(world, player);
    if (player.boost_ticks > 0) --player.boost_ticks;
    hold_load(world, player);
}

void switch_to(World& world, Player& player, HeroState state) {
    player.enter(state);
    step_state(world, player);
}

void resume(World& world, Player& player) {
    const Actor& hero = world.hero(player);
    if (hero.is_airborne()) return player.enter(HeroState::jumping);
    if (hero.health > 0)
        return player.enter(player.load ? HeroState::carrying : HeroState::walking);
    world.play(BuiltinSound::die);
    world.outbox.emit({EventKind::died, hero});
    player.enter(HeroState::dying);
}

void resume_now(World& world, Player& player) {
    resume(world, player);
    step_state(world, player);
}

void arrive(World& world, Player& player) {
    if (player.state != HeroState::carrying) drop_load(world, player);
    resume(world, player);
    set_hero_pose(world, player, player.load ? Pose::carry : Pose::idle);
}

void put_hero_at(World& world, Player& player, const Destination& destination) {
    const ActorIndex index = world.hero_index(player);
    Actor& hero = world.hero(player);
    const Actor before = hero;
    world.actors.place(index, FixedPoint::pixels(destination.foot));
    hero.z = destination.z;
    hero.facing = destination.facing.value_or(hero.facing);
    hero.altitude = hero.climb = {};
    if (!has_room(world, hero) && !step_out_of(world, player, destination.doorway)) {
        const auto spot = nearest_free_spot(world, index, hero_search_radius);
        world.actors.place(index, spot ? FixedPoint::pixels(*spot) : before.position);
        if (!spot) hero.z = before.z;
    }
    player.momentum = {};
    player.body_before = hero.body();
    player.arrived_facing = hero.facing;
    world.level.camera_bounds = camera_bounds_at_hero(world);
    hold_load(world, player);
}

}  // namespace lintel
