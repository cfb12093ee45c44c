#include "sim/collision/ground.hpp"
#include "sim/player/states.hpp"
#include "sim/player/stride.hpp"

namespace lintel {

bool try_leaping(World& world) {
    Actor& hero = world.hero();
    HeroState& state = world.hero_state;
    if (!state.pressed(Key::jump) || hero.is_airborne() || world.progress.count(Use::jump) == 0 ||
        ground_under(world, hero).hazard != Hazard::none || world.rules().jump.launch.raw == 0) {
        return false;
    }
    if (ground_under(world, hero).slippery == 0) {
        const auto wanted = state.steering.heading();
        state.momentum = {wanted.value_or(Heading{}), wanted ? usual_speed(world) : Fixed{}};
    }
    hero.climb = world.rules().jump.launch;
    state.air_ticks = 0;
    world.play(Cue::jump);
    return true;
}

void step_jumping(World& world) {
    turn_with_keys(world);
    if (world.hero().health > 0 && try_swinging(world)) return;
    strike_pose(world, Pose::jump);
    if (!coast(world)) return;
    world.play(Cue::land);
    carry_on(world);
}

}  // namespace lintel
