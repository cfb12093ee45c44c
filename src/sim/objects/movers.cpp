#include "sim/objects/movers_platforms.hpp"

#include "sim/ai/route.hpp"
#include "sim/collision/movement.hpp"

namespace lintel {
namespace {

constexpr Fixed usual_speed{Fixed::one / 2};

bool rides(const World& world, const Actor& actor, const Actor& platform) {
    if (actor.role == Role::hero && world.hero_state.is_out_of_play()) return false;
    const bool is_loose = actor.role <= Role::pickup || actor.role == Role::bomb ||
                          actor.role == Role::pot || actor.role == Role::block;
    return is_loose && !actor.flies && !actor.is_airborne() && actor.z == platform.z &&
           platform.body().contains(actor.sole());
}

}  // namespace

void step_platform(World& world, ActorIndex index) {
    Actor& platform = world.actor(index);
    const Details& details = world.details(index);
    const bool is_powered = details.inputs.flags.empty() || world.progress.powers(details.inputs);
    if (details.path.empty() || !is_powered) return world.rest(index);
    if (platform.goal != details.path[platform.count]) {
        platform.origin = platform.foot();
        platform.goal = details.path[platform.count];
    }
    if (platform.timer > 0) {
        --platform.timer;
        return;
    }
    pace_toward_goal(
        platform, details.speed.value_or(usual_speed),
        [&](Point at) { return step_along(platform.origin, platform.goal, at); },
        [&](Point step) {
            world.for_each_in(platform.body(), [&](ActorIndex other) {
                if (rides(world, world.actor(other), platform))
                    advance(world, other, FixedPoint::pixels(step));
            });
            world.place(index, platform.position + FixedPoint::pixels(step));
            return true;
        });
    if (platform.foot() == platform.goal) take_next_point(platform, details);
}

}  // namespace lintel
