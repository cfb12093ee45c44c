#include "sim/actor_flight.hpp"
#include "sim/player/states.hpp"
#include "sim/player/stride.hpp"

namespace lintel {

void begin_reeling(World& world, Heading away, int ticks) {
    Actor& hero = world.hero();
    drop_load(world);
    hero.velocity = away.velocity(world.rules().hurt.speed);
    hero.motion_ticks = static_cast<std::uint16_t>(ticks);
    world.hero_state.momentum = {};
    world.hero_state.diagonal = {};
    enter(world, HeroMode::reeling);
    strike_pose(world, Pose::hurt);
}

void step_reeling(World& world) {
    Actor& hero = world.hero();
    if (hero.motion_ticks == 0) return carry_on(world);
    const int spent = hero.is_airborne() ? 2 : 1;
    fly(hero, world.rules().jump.gravity, world.rules().jump.fastest_fall);
    shove(world, hero.velocity);
    hero.motion_ticks = static_cast<std::uint16_t>(std::max(hero.motion_ticks - spent, 0));
    if (hero.motion_ticks == 0) resume(world);
}

}  // namespace lintel
