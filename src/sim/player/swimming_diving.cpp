#include "sim/collision/ground.hpp"
#include "sim/player/states.hpp"
#include "sim/player/stride.hpp"

namespace lintel {

void step_diving(World& world) {
    HeroState& state = world.hero_state;
    if (ground_under(world, world.hero()).hazard != Hazard::swim) return carry_on(world);
    turn_with_keys(world);
    strike_pose(world, Pose::dive);
    walk(world);
    if (state.ticks < world.rules().swim.dive && !state.pressed(Key::action)) return;
    enter(world, HeroMode::swimming);
    state.ticks = world.rules().swim.entry;
}

}  // namespace lintel
