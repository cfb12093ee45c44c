#include "sim/objects/combat.hpp"

#include "sim/collision/footing.hpp"
#include "sim/collision/ground.hpp"
#include "sim/collision/movement.hpp"
#include "sim/objects/loot.hpp"
#include "sim/objects/triggers.hpp"
#include "sim/player/states.hpp"

namespace lintel {
namespace {

Heading away_from(const Actor& source, const Actor& victim) {
    const Point apart = victim.body().centre() - source.body().centre();
    if (source.kind == ActorKind::shot)
        return Heading::toward({source.velocity.x.raw, source.velocity.y.raw});
    return apart == Point{} ? Heading::of(source.facing) : Heading::toward(apart);
}

std::string_view name_of_weapon(Weapon weapon) {
    constexpr std::array<std::string_view, 6> names{"sword",     "sword", "missile",
                                                    "boomerang", "blast", "script"};
    return names[static_cast<std::size_t>(weapon)];
}

std::optional<BuiltinSound> cue_of_ending(const BuiltinAssets& builtin, const Actor& actor,
                                          SpriteId effect) {
    if (actor.kind == ActorKind::shot) return std::nullopt;
    if (effect == builtin.splash) return BuiltinSound::splash;
    if (effect == builtin.blast) return BuiltinSound::blast;
    if (effect == builtin.leaves) return BuiltinSound::cut;
    return actor.kind <= ActorKind::enemy ? BuiltinSound::defeat : BuiltinSound::smash;
}

bool strike_one(World& world, ActorIndex index, const Actor& source, const Blow& blow) {
    const Actor& victim = world.actor(index);
    const bool is_blade = blow.weapon == Weapon::blade;
    const bool is_blast = blow.weapon == Weapon::blast;
    if (victim.kind == ActorKind::npc || is_furniture(victim.kind))
        world.emit(Event::of(Event::Kind::hit, victim, 0, name_of_weapon(blow.weapon)));
    switch (victim.kind) {
        case ActorKind::enemy: hurt_creature(world, index, source, blow); return true;
        case ActorKind::lever:
            if (blow.weapon != Weapon::held_blade) flip_lever(world, index);
            return true;
        case ActorKind::pot:
            if (is_blast && victim.motion == Motion::free)
                destroy(world, index, world.properties(index).debris);
            break;
        case ActorKind::pickup:
            if (is_blade || blow.weapon == Weapon::boomerang) collect(world, index);
            break;
        case ActorKind::shot:
            if (is_blade && victim.hostile) destroy(world, index, world.content().builtin.spark);
            break;
        case ActorKind::hero:
            if (is_blast)
                hurt_hero(world, blow.damage, away_from(source, victim), world.rules().hurt.normal);
            break;
        default: break;
    }
    return false;
}

}  // namespace

void hurt_creature(World& world, ActorIndex index, const Actor& source, const Blow& blow) {
    Actor& victim = world.actor(index);
    if (victim.invincible > 0 || victim.health == 0) return;
    world.emit(Event::of(Event::Kind::hit, victim, victim.shielded ? 0 : blow.damage,
                         name_of_weapon(blow.weapon)));
    if (victim.shielded) return;
    world.wake(index);
    world.play(BuiltinSound::hit);
    world.show(world.content().builtin.spark, victim.body(), drawn_floor(world.map(), victim));
    victim.timer = 0;
    if (victim.motion == Motion::free)
        victim.on = ground_under(world, victim).hazard != Hazard::none;
    if (blow.damage == 0) {
        victim.motion = Motion::stunned;
        victim.motion_ticks = static_cast<std::uint16_t>(blow.stun);
        return;
    }
    victim.health = std::max(victim.health - blow.damage, 0);
    victim.invincible = static_cast<std::uint16_t>(blow.reaction.invincible);
    victim.motion = Motion::knocked;
    victim.motion_ticks = static_cast<std::uint16_t>(blow.reaction.knockback);
    victim.velocity = away_from(source, victim).velocity(world.rules().enemy.knockback_speed);
    victim.take_pose(Pose::hurt, world.clock);
}

bool strike(World& world, const Actor& source, const Blow& blow) {
    bool met = false;
    world.for_each_in(blow.area, [&](ActorIndex index) {
        const Actor& victim = world.actor(index);
        if (victim.id == source.id || victim.motion == Motion::hopping ||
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

bool hurt_hero(World& world, int damage, Heading away, HitReaction reaction) {
    Actor& hero = world.hero();
    const HeroState& state = world.hero_state;
    if (damage == 0 || hero.invincible > 0 || hero.health == 0 || state.is_out_of_play() ||
        state.mode == HeroMode::diving || hero.shielded || world.scene.cutscenes > 0) {
        return false;
    }
    hero.health = std::max(hero.health - damage, 0);
    world.emit(Event::of(Event::Kind::hit, hero, damage));
    // One more, for the tick of the blow itself.
    hero.invincible = static_cast<std::uint16_t>(reaction.invincible + 1);
    begin_knockback(world, away, reaction.knockback);
    return true;
}

void destroy(World& world, ActorIndex index, SpriteId effect) {
    const Actor& actor = world.actor(index);
    world.show(effect, actor.body(), drawn_floor(world.map(), actor), actor.altitude.ceil());
    // A pot that was lifted has left its drops already.
    if (actor.motion != Motion::thrown) give_up_drops(world, index);
    if (actor.kind <= ActorKind::enemy || is_furniture(actor.kind))
        world.emit(Event::of(Event::Kind::died, actor));
    if (const auto builtin_sound = cue_of_ending(world.content().builtin, actor, effect))
        world.play(*builtin_sound);
    world.wires_changed |= actor.kind == ActorKind::enemy;
    world.despawn(index);
}

void step_knockback(World& world, ActorIndex index) {
    Actor& enemy = world.actor(index);
    if (enemy.motion_ticks > 0) {
        --enemy.motion_ticks;
        if (enemy.motion == Motion::stunned) {
            enemy.pose_since = world.clock;
        } else if (advance(world, index, enemy.velocity).any()) {
            enemy.motion_ticks = 0;
        }
    }
    if (enemy.motion_ticks > 0) return;
    enemy.motion = Motion::free;
    enemy.velocity = {};
    enemy.take_pose(Pose::idle, world.clock);
    const bool has_sunk = !enemy.on && sink_if_over_hazard(world, index);
    if (!has_sunk && enemy.health == 0) destroy(world, index, world.content().builtin.puff);
}

}  // namespace lintel
