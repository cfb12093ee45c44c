#include "sim/player/states.hpp"
#include "sim/player/stride.hpp"

namespace lintel {

// Also the pose after a shot.
void step_throwing(World& world) {
    if (world.hero_state.ticks > world.rules().toss.pose) return carry_on(world);
    strike_pose(world, Pose::attack);
    stand(world);
}

}  // namespace lintel
