#include "sim/combat.hpp"

#include "sim/circuits.hpp"
#include "sim/footing.hpp"
#include "sim/ground.hpp"
#include "sim/hero/states.hpp"
#include "sim/loot.hpp"

namespace lintel {
namespace {

Heading away_from(const Actor& source, const Actor& victim) {
    const Point apart = victim.body().centre() - source.body().centre();
    if (source.role == Role::shot)
        return Heading::toward({source.velocity.x.raw, source.velocity.y.raw});
    return apart == Point{} ? Heading::of(source.facing) : Heading::toward(apart);
}

void hurt_enemy(World& world, ActorIndex index, const Actor& source, const Blow& blow) {
    Actor& enemy = world.actor(index);
    if (enemy.invincible > 0 || enemy.health == 0) return;
    world.wake(index);
    world.show(world.content().kit.spark, enemy.body(), drawn_floor(world.map(), enemy));
    enemy.timer = 0;
    if (enemy.motion == Motion::free) enemy.on = ground_under(world, enemy).hazard != Hazard::none;
    if (blow.damage == 0) {
        enemy.motion = Motion::stunned;
        enemy.motion_ticks = static_cast<std::uint16_t>(blow.stun);
        return;
    }
    enemy.health = std::max(enemy.health - blow.damage, 0);
    enemy.invincible = static_cast<std::uint16_t>(blow.daze.invincible);
    enemy.motion = Motion::knocked;
    enemy.motion_ticks = static_cast<std::uint16_t>(blow.daze.knockback);

    enemy.velocity = away_from(source, enemy).velocity(world.rules().enemy.knockback_speed);
    enemy.take_pose(Pose::hurt, world.clock);
}

bool strike_one(World& world, ActorIndex index, const Actor& source, const Blow& blow) {
    const Actor& victim = world.actor(index);
    const bool is_blade = blow.weapon == Weapon::blade;
    const bool is_blast = blow.weapon == Weapon::blast;
    switch (victim.role) {
        case Role::enemy: hurt_enemy(world, index, source, blow); return true;
        case Role::lever:
            if (blow.weapon != Weapon::held_blade) flip_lever(world, index);
            return true;
        case Role::pot:
            if (is_blast && victim.motion == Motion::free)
                destroy(world, index, world.details(index).debris);
            break;
        case Role::pickup:
            if (is_blade || blow.weapon == Weapon::boomerang) collect(world, index);
            break;
        case Role::shot:
            if (is_blade && victim.hostile) destroy(world, index, world.content().kit.spark);
            break;
        case Role::hero:
            if (is_blast)
                hurt_hero(world, blow.damage, away_from(source, victim), world.rules().hurt.normal);
            break;
        default: break;
    }
    return false;
}

}  // namespace

bool strike(World& world, const Actor& source, const Blow& blow) {
    bool met = false;
    world.for_each_in(blow.area, [&](ActorIndex index) {
        const Actor& victim = world.actor(index);
        if (victim.serial == source.serial || victim.motion == Motion::hopping ||
            !are_level(world.map(), source, victim)) {
            return;
        }
        if (blow.altitude &&
            !are_within_reach(world.rules(), *blow.altitude, victim.altitude.ceil()))
            return;
        met = strike_one(world, index, source, blow) || met;
    });
    return met;
}

bool are_within_reach(const Rules& rules, int altitude, int other) {
    return altitude - other >= -rules.jump.clears && altitude - other < rules.jump.clears;
}

bool hurt_hero(World& world, int damage, Heading away, Daze daze) {
    Actor& hero = world.hero();
    const HeroState& state = world.hero_state;
    if (damage == 0 || hero.invincible > 0 || hero.health == 0 || state.is_out_of_play() ||
        state.mode == HeroMode::diving) {
        return false;
    }
    hero.health = std::max(hero.health - damage, 0);
    // One more, for the tick of the blow itself.
    hero.invincible = static_cast<std::uint16_t>(daze.invincible + 1);
    begin_reeling(world, away, daze.knockback);
    return true;
}

void destroy(World& world, ActorIndex index, SpriteId effect) {
    const Actor& actor = world.actor(index);
    world.show(effect, actor.body(), drawn_floor(world.map(), actor), actor.altitude.ceil());
    // A pot that was lifted has left its drops already.
    if (actor.motion != Motion::thrown) give_up_drops(world, index);
    world.wires_changed |= actor.role == Role::enemy;
    world.dismiss(index);
}

}  // namespace lintel
