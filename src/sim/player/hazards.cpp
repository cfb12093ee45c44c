#include "sim/player/hazards.hpp"

#include "sim/collision/ground.hpp"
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
        world.show(world.content().kit.splash, world.hero().body(), world.hero().z);
        world.play(Cue::splash);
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

}  // namespace lintel
