#include "sim/collision/ground.hpp"
#include "sim/collision/placement_placement.hpp"
#include "sim/player/states.hpp"

namespace lintel {
namespace {

/// A start that was put over a hazard would have him fall for ever.
void find_firm_ground(World& world) {
    constexpr int radius = 256;
    const Hazard hazard = ground_under(world, world.hero()).hazard;
    if (hazard == Hazard::none || (hazard == Hazard::swim && world.progress.count(Use::swim) > 0))
        return;
    if (const auto spot = nearest_firm_spot(world, world.hero_index(), radius)) {
        world.place(world.hero_index(), FixedPoint::pixels(*spot));
        world.hero_state.body_before = world.hero().body();
    }
}

}  // namespace

void step_recovering(World& world) {
    // By the second tick he has arrived, even in another map.
    if (world.hero_state.ticks <= 2) find_firm_ground(world);
    strike_pose(world, Pose::idle);
    if (world.hero_state.ticks >= world.rules().fall.frozen) resume(world);
}

}  // namespace lintel
