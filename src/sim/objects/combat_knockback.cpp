#include "sim/objects/combat_knockback.hpp"

#include "sim/collision/ground.hpp"
#include "sim/collision/movement.hpp"
#include "sim/objects/combat.hpp"

namespace lintel {

void step_knockback(World& world, ActorIndex index) {
    Actor& enemy = world.actor(index);
    if (enemy.motion_ticks > 0) {
        --enemy.motion_ticks;
        if (enemy.motion == Motion::stunned) {
            enemy.pose_since = world.clock;
        } else if (advance(world, index, enemy.velocity).any()) {
            enemy.motion_ticks = 0;
        }
    }
    if (enemy.motion_ticks > 0) return;
    enemy.motion = Motion::free;
    enemy.velocity = {};
    enemy.take_pose(Pose::idle, world.clock);
    const bool has_sunk = !enemy.on && sink_if_over_hazard(world, index);
    if (!has_sunk && enemy.health == 0) destroy(world, index, world.content().kit.puff);
}

}  // namespace lintel
