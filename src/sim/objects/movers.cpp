#include "sim/objects/movers.hpp"

#include "sim/ai/route.hpp"
#include "sim/collision/ground.hpp"
#include "sim/collision/ledges.hpp"
#include "sim/collision/movement.hpp"

namespace lintel {
namespace {

constexpr Fixed default_speed{Fixed::one / 2};

bool rides(const World& world, const Actor& actor, const Actor& platform) {
    if (actor.kind == ActorKind::hero && world.hero_state.is_out_of_play()) return false;
    const bool is_loose = actor.kind <= ActorKind::pickup || actor.kind == ActorKind::bomb ||
                          actor.kind == ActorKind::pot || actor.kind == ActorKind::block;
    return is_loose && !actor.flies && !actor.is_airborne() && actor.z == platform.z &&
           platform.body().contains(actor.sole());
}

}  // namespace

void push_block(World& world, ActorIndex index, Facing way) {
    Actor& block = world.actor(index);
    const int length = is_horizontal(way) ? block.box.width : block.box.height;
    if (try_hop(world, index, way) || reach_of(world, block, way, length).pixels < length) return;
    block.motion = Motion::sliding;
    block.facing = way;
    block.stride = Fixed::pixels(length);
    world.wake(index);
    world.play(BuiltinSound::push);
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

void step_platform(World& world, ActorIndex index) {
    Actor& platform = world.actor(index);
    const ActorProperties& properties = world.properties(index);
    const bool is_powered =
        properties.inputs.flags.empty() || world.progress.powers(properties.inputs);
    if (properties.path.empty() || !is_powered) return world.rest(index);
    if (platform.goal != properties.path[platform.count]) {
        platform.origin = platform.foot();
        platform.goal = properties.path[platform.count];
    }
    if (platform.timer > 0) {
        --platform.timer;
        return;
    }
    pace_toward_goal(
        platform, properties.speed.value_or(default_speed),
        [&](Point at) { return step_along(platform.origin, platform.goal, at); },
        [&](Point step) {
            world.for_each_in(platform.body(), [&](ActorIndex other) {
                if (rides(world, world.actor(other), platform))
                    advance(world, other, FixedPoint::pixels(step));
            });
            world.place(index, platform.position + FixedPoint::pixels(step));
            return true;
        });
    if (platform.foot() == platform.goal) take_next_point(platform, properties);
}

}  // namespace lintel
