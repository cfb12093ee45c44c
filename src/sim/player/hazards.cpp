#include "sim/player/hazards.hpp"

#include <cstdlib>
#include "sim/actor.hpp"
#include "sim/collision/ground.hpp"
#include "sim/collision/placement.hpp"
#include "sim/maps/travel.hpp"
#include "sim/objects/combat.hpp"
#include "sim/player/states.hpp"
#include "sim/player/stride.hpp"

namespace lintel {
namespace {

void meet_hazard(World& world, Hazard hazard) {
    const HeroMode mode = world.hero_state.mode;
    if (hazard == Hazard::fall) {
        if (mode != HeroMode::slipping) enter(world, HeroMode::slipping);
    } else if (hazard == Hazard::sink || world.progress.count(Use::swim) == 0) {
        begin_falling(world, hazard);
    } else if (mode != HeroMode::swimming && mode != HeroMode::diving) {
        drop_load(world);
        world.show(world.content().builtin.splash, world.hero().body(), world.hero().z);
        world.play(BuiltinSound::splash);
        world.hero_state.stroke = 0;
        enter(world, HeroMode::swimming);
        strike_pose(world, Pose::swim);
    }
}

void note_respawn_point(World& world, const Ground& ground) {
    const Actor& hero = world.hero();
    HeroState& state = world.hero_state;
    if (!state.wants_respawn_point && world.rules().respawn == RespawnRule::entry) return;
    if (ground.damage > 0 || ground.pushes || has_hazard(world.map(), hero.footing(), hero.z))
        return;
    world.progress.respawn = {world.map_index(), hero.foot(), hero.z, hero.facing};
    state.wants_respawn_point = false;
}

constexpr int ticks_per_pull = 4;
// From his sole to the middle of his sprite, which is what the hole pulls in.
constexpr int sole_depth = 5;

/// A start that was put over a hazard would have him fall for ever.
void find_firm_ground(World& world) {
    constexpr int radius = 256;
    const Hazard hazard = ground_under(world, world.hero()).hazard;
    if (hazard == Hazard::none || (hazard == Hazard::swim && world.progress.count(Use::swim) > 0))
        return;
    if (const auto spot = nearest_firm_spot(world, world.hero_index(), radius)) {
        world.place(world.hero_index(), FixedPoint::pixels(*spot));
        world.hero_state.body_before = world.hero().body();
    }
}

}  // namespace

void feel_ground(World& world) {
    const Actor& hero = world.hero();
    const HeroState& state = world.hero_state;
    if (hero.is_airborne() || state.is_out_of_play() || state.mode == HeroMode::reeling ||
        state.mode == HeroMode::recovering) {
        return;
    }
    const Ground& ground = ground_under(world, hero);
    note_respawn_point(world, ground);
    if (ground.pushes) shove(world, Heading::of(*ground.pushes).velocity(ground.push_speed));
    if (ground.hazard != Hazard::none) meet_hazard(world, ground.hazard);
    const Heading course =
        state.momentum.speed.raw > 0 ? state.momentum.heading : Heading::of(hero.facing);
    hurt_hero(world, ground.damage, course.reversed(), world.rules().hurt.ground);
}

void step_slipping(World& world) {
    const HeroState& state = world.hero_state;
    const Actor& hero = world.hero();
    const auto is_over_hole = [&] { return ground_under(world, hero).hazard == Hazard::fall; };
    if (!is_over_hole()) return carry_on(world);
    if (state.ticks < world.rules().fall.grip) {
        turn_with_keys(world);
        walk(world);
        if (!is_over_hole()) return resume(world);
    }

    const Rect hole = world.map().terrain.rect_of(*patch_under(world, hero));
    const Point gap = hole.nearest_to(hole.centre() + Point{0, sole_depth}) - hero.sole();
    const int beat = state.ticks % ticks_per_pull;
    const Point pull{beat == 1 ? sign_of(gap.x) : 0, beat == 0 ? sign_of(gap.y) : 0};
    advance(world, world.hero_index(), FixedPoint::pixels(pull));

    const Point left = gap - pull;
    // A wall may keep him from ever reaching the middle.
    const int longest =
        world.rules().fall.grip + ticks_per_pull * std::max(hole.width(), hole.height());
    if ((std::abs(left.x) <= 1 && std::abs(left.y) <= 1) || state.ticks >= longest)
        begin_falling(world, Hazard::fall);
}

// Drowning and sinking end the same way.
void begin_falling(World& world, Hazard hazard) {
    Actor& hero = world.hero();
    const auto& fall = world.rules().fall;
    drop_load(world);
    if (hazard != Hazard::fall) world.show(world.content().builtin.splash, hero.body(), hero.z);
    hero.motion_ticks = static_cast<std::uint16_t>(
        (hazard == Hazard::fall ? fall.ticks : fall.drowning) + fall.hidden);
    world.play(hazard == Hazard::fall ? BuiltinSound::fall : BuiltinSound::splash);
    enter(world, HeroMode::falling);
    strike_pose(world, hazard == Hazard::fall ? Pose::fall : Pose::dive);
}

void step_falling(World& world) {
    Actor& hero = world.hero();
    if (world.hero_state.ticks <= hero.motion_ticks) return;
    const Rules& rules = world.rules();
    hero.motion_ticks = 0;
    hero.health = std::max(hero.health - rules.fall.damage, 0);
    hero.invincible = static_cast<std::uint16_t>(rules.fall.invincible + 1);
    const Destination respawn = world.progress.respawn;
    if (respawn.map == world.map_index()) {
        put_hero_at(world, respawn);
    } else {
        world.transition = {.kind = Transition::Kind::fading_out, .destination = respawn};
    }
    switch_to(world, HeroMode::recovering);
}

void step_recovering(World& world) {
    // By the second tick he has arrived, even in another map.
    if (world.hero_state.ticks <= 2) find_firm_ground(world);
    strike_pose(world, Pose::idle);
    if (world.hero_state.ticks >= world.rules().fall.frozen) resume(world);
}

void begin_knockback(World& world, Heading away, int ticks) {
    Actor& hero = world.hero();
    drop_load(world);
    hero.velocity = away.velocity(world.rules().hurt.speed);
    hero.motion_ticks = static_cast<std::uint16_t>(ticks);
    world.hero_state.momentum = {};
    world.hero_state.diagonal = {};
    enter(world, HeroMode::reeling);
    strike_pose(world, Pose::hurt);
}

void step_hero_knockback(World& world) {
    Actor& hero = world.hero();
    if (hero.motion_ticks == 0) return carry_on(world);
    const int spent = hero.is_airborne() ? 2 : 1;
    fly(hero, world.rules().jump.gravity, world.rules().jump.fastest_fall);
    shove(world, hero.velocity);
    hero.motion_ticks = static_cast<std::uint16_t>(std::max(hero.motion_ticks - spent, 0));
    if (hero.motion_ticks == 0) resume(world);
}

void step_dying(World& world) {
    const HeroState& state = world.hero_state;
    const int wait = world.rules().hurt.death;
    if (world.hero().health > 0) return resume(world);  // A script has saved him.
    strike_pose(world, Pose::die);
    world.hero().invincible = 0;
    const bool is_asked = state.pressed(Key::action) || state.pressed(Key::attack);
    if (state.ticks < (is_asked ? wait : 3 * wait)) return;
    world.transition = {.kind = Transition::Kind::fading_out,
                        .length = world.rules().fade,
                        .destination = world.progress.checkpoint,
                        .revives = true};
}

void revive(World& world) {
    Actor& hero = world.hero();
    hero.health = world.progress.max_health;
    hero.invincible = static_cast<std::uint16_t>(world.rules().fall.invincible);
    world.hero_state.boost = 0;
    resume(world);
}

}  // namespace lintel
