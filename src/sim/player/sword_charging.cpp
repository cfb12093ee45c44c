#include "sim/player/states.hpp"
#include "sim/player/stride.hpp"
#include "sim/player/sword.hpp"

namespace lintel {

void step_charging(World& world) {
    const HeroState& state = world.hero_state;
    const Actor& hero = world.hero();
    constexpr int length_of_held_blade = 14;
    const int charge = world.rules().sword.charge;
    if (!state.held.has(Key::attack)) {
        if (state.ticks > charge) return switch_to(world, HeroMode::spinning);
        return carry_on(world);
    }
    if (state.steering.straight() == hero.facing && !hero.is_airborne() &&
        is_stopped(world, hero.facing))
        return switch_to(world, HeroMode::poking);

    try_leaping(world);
    strike_pose(world, state.steering.is_idle() ? Pose::idle : Pose::walk);
    walk(world);
    strike_with_blade(world);
    if (state.ticks == charge)
        world.show(world.content().kit.spark,
                   hero.body().moved(step_toward(hero.facing) * length_of_held_blade), hero.z);
}

}  // namespace lintel
