#include "sim/player/interact.hpp"
#include "sim/player/interact_use_item.hpp"
#include "sim/player/states.hpp"
#include "sim/player/stride.hpp"

namespace lintel {

void step_walking(World& world) {
    if (world.hero().led > 0) return;
    turn_with_keys(world);
    if (try_leaping(world)) return switch_to(world, HeroMode::jumping);
    if (try_swinging(world) || try_interacting(world) || try_using_item(world) ||
        try_hopping(world) || try_pushing(world)) {
        return;
    }
    strike_pose(world, world.hero_state.steering.is_idle() ? Pose::idle : Pose::walk);
    walk(world);
}

}  // namespace lintel
