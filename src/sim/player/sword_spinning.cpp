#include "sim/player/states.hpp"
#include "sim/player/stride.hpp"
#include "sim/player/sword.hpp"

namespace lintel {

void step_spinning(World& world) {
    Actor& hero = world.hero();
    const int ticks = world.hero_state.ticks;
    const int length = world.rules().sword.spin;
    const int turns_before = quarter_turns_in_spin(world, ticks - 1);
    const int turns = ticks > length ? 4 : quarter_turns_in_spin(world, ticks);
    for (int turn = turns_before; turn < turns; ++turn) hero.facing = clockwise(hero.facing);
    if (ticks > length) return carry_on(world);

    strike_pose(world, Pose::attack);
    stand(world);
    strike_with_blade(world);
    cut_with_blade(world);
}

}  // namespace lintel
