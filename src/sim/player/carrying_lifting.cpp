#include "sim/objects/loot.hpp"
#include "sim/player/states.hpp"
#include "sim/player/stride.hpp"

namespace lintel {
namespace {

void pull_free(World& world, ActorIndex index) {
    Actor& load = world.actor(index);
    if (load.role == Role::pot) {
        give_up_drops(world, index);
        load.box = {std::min(load.box.width, 12), std::min(load.box.height, 12)};
    }
    load.motion = Motion::carried;
    load.solid = false;
    load.slim = load.flies = true;
    world.relink(index);
    world.wake(index);
}

}  // namespace

void begin_lifting(World& world, ActorIndex load) {
    world.hero_state.load = world.actor(load).serial;
    switch_to(world, HeroMode::lifting);
}

void step_lifting(World& world) {
    HeroState& state = world.hero_state;
    const auto& lift = world.rules().lift;
    const auto index = state.load ? world.find(*state.load) : std::nullopt;
    if (!index) {
        state.load.reset();
        return carry_on(world);
    }
    stand(world);
    const bool is_free = state.ticks > lift.pull;
    strike_pose(world, is_free ? Pose::carry : Pose::lift);
    world.hero().pose_since = world.clock;
    if (state.ticks == lift.pull + 1) pull_free(world, *index);
    if (is_free)
        world.actor(*index).altitude =
            Fixed::pixels(lift.height * (state.ticks - lift.pull) / lift.raise);
    if (state.ticks == lift.pull + lift.raise) enter(world, HeroMode::carrying);
}

}  // namespace lintel
