#include "sim/ai/route_leading.hpp"

#include "sim/collision/movement.hpp"

namespace lintel {

bool can_be_led(const World& world, const Actor& actor) {
    if (actor.role != Role::hero) return actor.motion == Motion::free && !actor.hidden;
    return !world.hero_state.is_out_of_play() && world.hero_state.mode != HeroMode::reeling;
}

void restrain(World& world, ActorIndex index) {
    if (world.actor(index).led == 0) world.wake(index);
    world.actor(index).led = 2;
}

void lead(World& world, ActorIndex index) {
    restrain(world, index);
    Actor& actor = world.actor(index);
    if (actor.role <= Role::enemy && (actor.role != Role::hero || actor.pose == Pose::idle))
        actor.take_pose(Pose::walk, world.clock);
}

bool lead_by(World& world, ActorIndex index, FixedPoint by) {
    if (!can_be_led(world, world.actor(index))) return false;
    if (by == FixedPoint{}) return true;
    lead(world, index);
    world.actor(index).facing = facing_toward({by.x.raw, by.y.raw});
    const bool is_across =
        by.x.raw == 0 ||
        advance(world, index, by.x.raw < 0 ? Facing::left : Facing::right, by.x.abs());
    const bool is_along =
        by.y.raw == 0 ||
        advance(world, index, by.y.raw < 0 ? Facing::up : Facing::down, by.y.abs());
    return is_across && is_along;
}

}  // namespace lintel
