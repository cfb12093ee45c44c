#include "sim/objects/movers.hpp"

#include "sim/collision/ground.hpp"
#include "sim/collision/ledges.hpp"
#include "sim/collision/movement.hpp"

namespace lintel {

void push_block(World& world, ActorIndex index, Facing way) {
    Actor& block = world.actor(index);
    const int length = is_horizontal(way) ? block.box.width : block.box.height;
    if (try_hop(world, index, way) || reach_of(world, block, way, length).pixels < length) return;
    block.motion = Motion::sliding;
    block.facing = way;
    block.stride = Fixed::pixels(length);
    world.wake(index);
    world.play(Cue::push);
}

void step_sliding(World& world, ActorIndex index) {
    Actor& block = world.actor(index);
    const Fixed distance = std::min(block.stride, world.rules().push.speed);
    block.stride =
        advance(world, index, block.facing, distance) ? block.stride - distance : Fixed{};
    if (block.stride.raw > 0) return;
    block.motion = Motion::free;
    sink_if_over_hazard(world, index);
}

}  // namespace lintel
