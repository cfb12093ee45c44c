#include "sim/player/states.hpp"
#include "sim/player/stride.hpp"
#include "sim/player/sword.hpp"

namespace lintel {

void step_poking(World& world) {
    strike_pose(world, Pose::attack);
    stand(world);
    strike_with_blade(world);
    cut_with_blade(world);
    if (world.hero_state.ticks >= world.rules().sword.poke) enter(world, HeroMode::charging);
}

}  // namespace lintel
