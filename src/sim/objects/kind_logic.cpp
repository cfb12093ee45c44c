#include "sim/objects/kind_logic.hpp"

#include <set>
#include "sim/dialogue.hpp"

namespace lintel {
namespace {

constexpr std::uint32_t ticks_to_show_prize = 48;
constexpr int min_lever_cooldown = 28;

void flip_lever(World& world, ActorIndex index) {
    Actor& lever = world.actors[index];
    if (lever.cooldown_ticks > 0 || (lever.is_on && world.actors.properties(index).stays_on))
        return;
    // Longer than any swing or spin, so that one stroke flips a switch once.
    const auto& sword = world.rules().sword;
    lever.cooldown_ticks =
        static_cast<std::uint16_t>(std::max({min_lever_cooldown, sword.swing + 1, sword.spin + 1}));
    switch_thing(world, index, !lever.is_on);
}

/// A solid one that stands in the way into its room can be fought from outside.
bool is_out_of_play(const World& world, const Actor& victim) {
    const Size hero = world.hero().box;
    return waits_for_hero(world, victim) &&
           !(victim.solid && victim.body()
                                 .grown(std::max(hero.width, hero.height))
                                 .overlaps(world.level.camera_bounds));
}

/// For an actor in the area of an attack.
bool is_open_to(const World& world, ActorIndex index, const Actor& source, const Attack& attack) {
    const Actor victim = world.actors[index];
    if (victim.id == source.id || (attack.is_hostile && victim.kind != ActorKind::hero) ||
        world.actors.properties(index).is_ally || victim.motion == Motion::hopping ||
        is_out_of_play(world, victim) || !has_line_to(world, source, victim, attack.area))
        return false;
    return !attack.altitude ||
           are_near_in_altitude(world.rules(), *attack.altitude, victim.altitude.ceil());
}

bool is_met_by(const Attack& attack, const Actor& thing) {
    if (thing.kind == ActorKind::hero) return attack.is_hostile || attack.weapon == Weapon::blast;
    if (thing.kind == ActorKind::shot) return thing.is_hostile && attack.weapon == Weapon::blade;
    if (thing.kind == ActorKind::gate) return !thing.is_on;
    return !thing.is(trait::lies_flat) && thing.kind != ActorKind::bomb &&
           thing.motion != Motion::carried;
}

}  // namespace

bool strike(World& world, const Actor& source, const Attack& attack) {
    const AsPlayer as(world, source);
    bool met = false;
    const auto hit = [&](ActorIndex index) {
        const Actor& victim = world.actors[index];
        if (!is_open_to(world, index, source, attack)) return;
        if (attack.met != nullptr && is_met_by(attack, victim)) attack.met->emplace_back(victim);
        if (victim.kind == ActorKind::npc || victim.is(trait::furniture))
            emit_hit(world, victim, 0, attack.kind());
        if (const auto on_strike = kind_logic[victim.kind].on_strike)
            met = on_strike(world, index, source, attack) || met;
    };
    const auto has_hurt_boxes = [&](ActorIndex index) {
        const Actor& actor = world.actors.peek(index);
        return !world.content().sprite(actor.sprite).hurt_boxes_by_picture.empty() ||
               world.actors.properties(index).hurt_box ||
               (actor.kind == ActorKind::hero && world.player_of(actor).abilities.hurt_box);
    };
    world.actors.for_each_in(attack.area, [&](ActorIndex index) {
        if (!has_hurt_boxes(index)) hit(index);
    });
    // Hurt boxes may lie anywhere about the body, so their wearers are sought by their pictures.
    std::set<ActorIndex> wearers;
    const auto consider = [&](ActorIndex index) {
        if (has_hurt_boxes(index)) wearers.insert(index);
    };
    world.actors.units().actors_with_box_near(attack.area, consider);
    world.actors.units().actors_with_picture_near(attack.area, consider);
    for (const Player& player : world.party()) consider(world.hero_index(player));
    for (const ActorIndex index : wearers) {
        const Actor victim = std::as_const(world.actors)[index];
        if (!victim.hidden && can_be_hit_in(world, victim, attack.area)) hit(index);
    }
    return met;
}

bool strike_hero(World& world, ActorIndex index, const Actor& source, const Attack& attack) {
    const Actor& hero = world.actors[index];
    const bool is_from_partner =
        !attack.is_hostile && !source.is_hostile && !source.is(trait::walker) &&
        (!source.is(trait::furniture) || source.motion == Motion::thrown) &&
        hero.id != world.hero().id;
    const bool harms = is_from_partner ? world.rules().party.harms
                                       : attack.weapon == Weapon::blast || attack.is_hostile;
    if (!harms || attack.damage == 0) return false;
    Blow blow = blow_of(source, hero, attack);
    blow.reaction = world.rules().hurt.normal;
    return deal(world, std::move(blow)) && is_from_partner;
}

bool strike_enemy(World& world, ActorIndex index, const Actor& source, const Attack& attack) {
    deal(world, blow_of(source, world.actors[index], attack));
    return true;
}

bool strike_shot(World& world, ActorIndex index, const Actor&, const Attack& attack) {
    if (attack.weapon == Weapon::blade && world.actors[index].is_hostile)
        destroy(world, index, world.builtin().spark);
    return false;
}

bool strike_pot(World& world, ActorIndex index, const Actor&, const Attack& attack) {
    if (attack.weapon == Weapon::blast && world.actors[index].motion == Motion::free)
        destroy(world, index, world.actors.properties(index).debris);
    return false;
}

void touch_pickup(World& world, Player&, ActorIndex index) {
    collect(world, index);
}

bool strike_pickup(World& world, ActorIndex index, const Actor&, const Attack& attack) {
    if (attack.weapon == Weapon::blade || attack.weapon == Weapon::boomerang) collect(world, index);
    return false;
}

// A chest's text goes with its prize.
bool try_chest(World& world, Player&, ActorIndex index) {
    const Actor& chest = world.actors[index];
    const ActorProperties& properties = world.actors.properties(index);
    if (chest.is_on) return false;
    if (properties.key != ItemId::none && !turn_key(world, properties.key)) return true;
    switch_thing(world, index, true);
    for (const Loot& loot : properties.loot) take(world, loot);
    begin_reading(world, properties);
    if (properties.loot.empty()) return true;
    const SpriteId prize = world.content().item(properties.loot.front().item).sprite;
    world.scene.effects.add({.clip = world.content().sprite(prize).clip(Pose::idle, Facing::down),
                             .foot = chest.foot(),
                             .z = chest.z,
                             .height = chest.box.height - world.scaled(2),
                             .since = world.clock,
                             .ticks = ticks_to_show_prize});
    return true;
}

// A gate's text is for when it stays shut.
bool try_gate(World& world, Player&, ActorIndex index) {
    if (world.actors[index].is_on) return false;
    const ActorProperties& properties = world.actors.properties(index);
    if (properties.key != ItemId::none && turn_key(world, properties.key)) {
        switch_thing(world, index, true);
    } else {
        world.emit({EventKind::talk, world.actors[index]});
        begin_reading(world, properties);
    }
    return true;
}

bool try_lever(World& world, Player&, ActorIndex index) {
    flip_lever(world, index);
    return true;
}

bool strike_lever(World& world, ActorIndex index, const Actor&, const Attack& attack) {
    if (attack.weapon != Weapon::held_blade) flip_lever(world, index);
    return true;
}

bool step_plate(World& world, ActorIndex index) {
    const Actor& plate = world.actors[index];
    const auto passes_over_it = [&](const Player& player) {
        return presses(world.hero(player), plate, Rect::pixel(player.body_before.centre()));
    };
    const auto stands_on_it = [&](ActorIndex at) {
        return presses(std::as_const(world.actors)[at], plate);
    };
    const bool stays_on = plate.is_on && world.actors.properties(index).stays_on;
    switch_thing(world, index,
                 stays_on || std::ranges::any_of(std::as_const(world).party(), passes_over_it) ||
                     world.actors.units().any_with_box_near(plate.body(), stands_on_it));
    return !stays_on;
}

std::optional<Reach> plan_slide(const World& world, const Actor& block, Facing way,
                                Obstacles heeds) {
    const int length = is_horizontal(way) ? block.box.width : block.box.height;
    const Reach reach = reach_of(world, block, way, length, heeds);
    return reach.pixels < length ? std::nullopt : std::optional(reach);
}

void push_block(World& world, ActorIndex index, Facing way) {
    Actor& block = world.actors[index];
    const auto slide = plan_slide(world, block, way, Obstacles::all);
    block.player = static_cast<std::uint8_t>(world.current);
    if (slide || plan_hop(world, block, way)) note_move(world, index);
    if (try_hop(world, index, way) || !slide) return;
    block.motion = Motion::sliding;
    block.facing = way;
    block.distance_left = Fixed::pixels(slide->pixels);
    block.step_credit = {};
    world.play(BuiltinSound::push);
}

void step_sliding(World& world, ActorIndex index) {
    Actor& block = world.actors[index];
    const Fixed distance = std::min(block.distance_left, world.rules().push.speed);
    block.distance_left =
        advance(world, index, block.facing, distance) ? block.distance_left - distance : Fixed{};
    if (block.distance_left.raw > 0) return;
    block.motion = Motion::free;
    judge_pickups_again(world);
    sink_if_over_hazard(world, index);
}

}  // namespace lintel
