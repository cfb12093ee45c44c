#include "sim/collision/collision.hpp"
#include "sim/objects/objects.hpp"

namespace lintel {
namespace {

std::optional<BuiltinSound> sound_of_destruction(const BuiltinAssets& builtin, const Actor& actor,
                                                 SpriteId effect) {
    if (actor.kind == ActorKind::shot) return std::nullopt;
    if (effect == builtin.splash) return BuiltinSound::splash;
    if (effect == builtin.blast) return BuiltinSound::blast;
    if (effect == builtin.leaves) return BuiltinSound::cut;
    return actor.is(trait::creature) ? BuiltinSound::defeat : BuiltinSound::smash;
}

/// Returns false if no floor lies beneath it, or if it is a creature that is beaten already.
bool drop_to_floor_below(World& world, ActorIndex index) {
    Actor& actor = world.actors[index];
    const auto landing = landing_below(world, actor);
    if (!landing || (actor.is(trait::creature) && actor.health == 0)) return false;
    world.show(world.builtin().puff, actor);
    world.play(BuiltinSound::fall);
    actor.velocity = {};
    actor.z = landing->z;
    world.actors.place(index, FixedPoint::pixels({landing->x, landing->y}));
    if (!sink_if_over_hazard(world, index) && actor.kind == ActorKind::pot)
        destroy(world, index, world.actors.properties(index).debris);
    return true;
}

PictureId picture_with_boxes(const World& world, const Actor& actor) {
    const Sprite& sprite = world.content().sprite(actor.sprite);
    // The hero fights the same, whatever a script has him show.
    if (actor.kind == ActorKind::hero && actor.is_animated_by_script())
        return world.content().atlas.picture_at(
            sprite.clip(actor.pose, actor.facing),
            std::max(world.player_of(actor).state_ticks - 1, 0));
    return world.content().atlas.picture_at(actor.clip_in(sprite), world.clock - actor.pose_since);
}

void land_on_hero(World& world, Player& player, const Blow& blow) {
    Actor& hero = world.hero(player);
    hero.health = std::max(hero.health - blow.damage, 0);
    if (blow.is_fall) return;
    world.emit({.kind = EventKind::hit, .actor = hero, .damage = blow.damage});
    // One more if it lands before this tick is counted off.
    hero.invincible_ticks =
        static_cast<std::uint16_t>(blow.reaction.invincible + (world.outbox.judges_blows ? 0 : 1));
    if (blow.knockback.raw == 0 && hero.health > 0) return world.play(BuiltinSound::hurt);
    begin_knockback(world, player, blow.away, blow.reaction.knockback);
    hero.velocity = blow.away.velocity(world.rules().hurt.speed * blow.knockback);
}

}  // namespace

Heading away_from(const Actor& source, const Actor& victim) {
    const Point apart = victim.body().centre() - source.body().centre();
    if (source.kind == ActorKind::shot)
        return Heading::toward({source.velocity.x.raw, source.velocity.y.raw});
    return apart == Point{} ? Heading::of(source.facing) : Heading::toward(apart);
}

void emit_hit(World& world, const Actor& victim, int damage, std::string_view kind) {
    world.emit(
        {.kind = EventKind::hit, .actor = victim, .damage = damage, .word = std::string(kind)});
}

Blow blow_of(const Actor& source, const Actor& victim, const Attack& attack) {
    return {.target = victim.id,
            .source = source,
            .kind = std::string(attack.kind()),
            .damage = attack.damage,
            .away = away_from(source, victim),
            .reaction = attack.reaction,
            .knockback = attack.knockback,
            .stun = attack.damage == 0 ? std::optional(attack.stun) : std::nullopt};
}

bool can_land(const World& world, const Blow& blow) {
    const auto index = world.actors.find(blow.target);
    if (!index) return false;
    const Actor& victim = world.actors.peek(*index);
    if (blow.is_fall) return true;
    if (victim.invincible_ticks > 0 || victim.health == 0) return false;
    if (victim.kind != ActorKind::hero) return !victim.hidden && victim.motion != Motion::hopping;
    return world.player_of(victim).state_allows(allows::harm) && !victim.shielded &&
           (blow.is_scripted || world.scene.cutscenes == 0);
}

bool deal(World& world, Blow blow) {
    if (!can_land(world, blow)) return false;
    const Actor& victim = world.actors.peek(*world.actors.find(blow.target));
    const bool is_shielded = !blow.is_fall && victim.shielded;
    blow.player = victim.kind == ActorKind::hero ? world.player_of(victim).number : world.current;
    if (world.outbox.judges_blows && !is_shielded) {
        world.outbox.blows.push_back(std::move(blow));
    } else {
        land(world, blow);
    }
    return true;
}

void land(World& world, const Blow& blow) {
    const auto index = world.actors.find(blow.target);
    if (!index || !can_land(world, blow)) return;
    Actor& victim = world.actors[*index];
    const AsPlayer as(world, blow.player);
    if (victim.kind == ActorKind::hero) return land_on_hero(world, world.player_of(victim), blow);
    victim.player = static_cast<std::uint8_t>(world.current);
    emit_hit(world, victim, victim.shielded ? 0 : blow.damage, blow.kind);
    if (victim.shielded) return;
    world.play(BuiltinSound::hit);
    world.show(world.builtin().spark, victim.body(), drawn_floor(world.map(), victim));
    victim.think_ticks = 0;
    if (victim.motion == Motion::free)
        victim.was_hit_over_hazard = ground_under(world, victim).hazard != Hazard::none;
    if (blow.damage == 0 && blow.stun) {
        victim.motion = Motion::stunned;
        victim.motion_ticks = static_cast<std::uint16_t>(*blow.stun);
        return;
    }
    victim.health = std::max(victim.health - blow.damage, 0);
    victim.invincible_ticks = static_cast<std::uint16_t>(blow.reaction.invincible);
    victim.motion = Motion::knocked;
    victim.motion_ticks = static_cast<std::uint16_t>(blow.reaction.knockback);
    victim.velocity = blow.away.velocity(world.rules().enemy.knockback_speed * blow.knockback *
                                         world.actors.properties(*index).knockback);
    victim.set_pose(Pose::hurt, world.clock);
}

bool are_near_in_altitude(const Rules& rules, int altitude, int other) {
    return altitude - other >= -rules.jump.clears && altitude - other < rules.jump.clears;
}

void destroy(World& world, ActorIndex index, SpriteId effect) {
    const Actor& actor = world.actors[index];
    world.show(effect, actor.body(), drawn_floor(world.map(), actor), actor.altitude.ceil());
    note_loss(world, index);
    // A pot that was lifted has left its drops already.
    if (actor.motion != Motion::thrown) drop_own_loot(world, index);
    if (actor.is(trait::creature) || actor.is(trait::furniture))
        world.emit({EventKind::died, actor});
    if (const auto sound = sound_of_destruction(world.builtin(), actor, effect)) world.play(*sound);
    if (actor.kind == ActorKind::enemy) {
        world.level.wires_changed = true;
        world.level.wires_player = world.current;
    }
    world.actors.despawn(index);
}

void step_knockback(World& world, ActorIndex index) {
    Actor& enemy = world.actors[index];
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
    enemy.set_pose(Pose::idle, world.clock);
    const bool has_sunk = !enemy.was_hit_over_hazard && sink_if_over_hazard(world, index);
    if (!has_sunk && enemy.health == 0) destroy(world, index, world.builtin().puff);
}

void begin_knockback(World& world, Player& player, Heading away, int ticks) {
    Actor& hero = world.hero(player);
    drop_load(world, player);
    hero.velocity = away.velocity(world.rules().hurt.speed);
    hero.motion_ticks = static_cast<std::uint16_t>(ticks);
    player.momentum = {};
    player.diagonal = {};
    world.play(BuiltinSound::hurt);
    player.enter(HeroState::knocked_back);
    hero.set_pose(Pose::hurt, world.clock);
}

bool sink_if_over_hazard(World& world, ActorIndex index) {
    const Hazard hazard = ground_under(world, world.actors[index]).hazard;
    if (hazard == Hazard::none) return false;
    if (hazard == Hazard::fall && drop_to_floor_below(world, index)) return true;
    const BuiltinAssets& builtin = world.builtin();
    destroy(world, index, hazard == Hazard::fall ? builtin.puff : builtin.splash);
    return true;
}

void lose_footing(World& world, ActorIndex index) {
    const Actor& actor = world.actors[index];
    if (actor.kind == ActorKind::hero || actor.motion != Motion::free) return;
    if (!actor.is(trait::furniture)) world.actors.wake(index);  // It may now be on a conveyor.
    watch_if_in_peril(world, index);
    if (actor.kind != ActorKind::pickup) sink_if_over_hazard(world, index);
}

void cut_ground(World& world, const Actor& source, Rect region) {
    const int z = source.z;
    if (stairs_under(world.map(), source.footing(), z) != nullptr) return;
    const Terrain& terrain = world.map().terrain;
    const auto cuts = [](const Ground& ground) { return ground.cuts; };
    terrain.for_each_in(z, region, cuts, [&](Patch patch) {
        const auto at = std::lower_bound(world.level.cut.begin(), world.level.cut.end(), patch);
        const Rect cell = terrain.rect_of(patch);
        if ((at != world.level.cut.end() && *at == patch) ||
            !has_line_to(world, source, cell.clipped(region), z))
            return;
        world.level.cut.insert(at, patch);
        world.show(world.builtin().leaves, cell, z);
        world.play(BuiltinSound::cut);
        drop_ground_loot(world, patch);
    });
}

std::span<const Rect> hit_boxes_of(const World& world, const Actor& actor) {
    const Sprite& sprite = world.content().sprite(actor.sprite);
    if (sprite.hit_boxes_by_picture.empty()) return {};
    return sprite.hit_boxes(picture_with_boxes(world, actor));
}

std::optional<std::span<const Rect>> hurt_boxes_of(const World& world, const Actor& actor) {
    const std::optional<Rect>& own = actor.kind == ActorKind::hero
                                         ? world.player_of(actor).abilities.hurt_box
                                         : world.actors.properties(actor.properties).hurt_box;
    if (own) return std::span(&*own, 1);
    const Sprite& sprite = world.content().sprite(actor.sprite);
    if (sprite.hurt_boxes_by_picture.empty()) return std::nullopt;
    return sprite.hurt_boxes(picture_with_boxes(world, actor));
}

bool can_be_hit_in(const World& world, const Actor& actor, Rect area) {
    const auto boxes = hurt_boxes_of(world, actor);
    if (!boxes) return actor.body().overlaps(area);
    return std::ranges::any_of(*boxes,
                               [&](Rect box) { return box.moved(actor.foot()).overlaps(area); });
}

}  // namespace lintel
