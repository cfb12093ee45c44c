#include "sim/ai/ai.hpp"
#include "sim/collision/collision.hpp"

namespace lintel {
namespace {

using RunPlan = ActorStore::RunPlan;

/// Starts as much of `plan` as walls and terrain allow within `pixels`. The walker is already
/// `lead` 256ths of a pixel into its next step, or less.
[[gnu::flatten]] void start_within(World& world, ActorIndex index, RunPlan plan, int pixels,
                                   int lead = Fixed::one - 1) {
    constexpr Fixed max_speed = Fixed::pixels(8);
    const Actor& actor = world.actors.peek(index);
    const Map& map = world.map();
    const Rect footing = actor.footing();
    if (!actor.is(trait::walker) || plan.speed > max_speed || plan.ticks == 0 ||
        actor.motion != Motion::free || actor.invincible_ticks > 0 ||
        waits_for_hero(world, actor) || stairs_under(map, footing, actor.z) != nullptr) {
        return;
    }
    if (plan.speed.raw > 0) {
        // A solid one is soon turned by some other body.
        constexpr int reach_of_solid = 48;
        if (actor.solid) pixels = std::min(pixels, reach_of_solid);
        if (keeps_to_room(world, actor)) pixels = clearance_in_room(world, actor, plan.way, pixels);
        pixels = map.floors[actor.z].clearance(footing, plan.way, pixels);
    }
    if (map.terrain.has_effects && !actor.flies && pixels > 0) {
        const PlainGround ground = plain_ground_ahead(map, footing, actor.z, plan.way, pixels);
        pixels = ground.pixels;
        plan.may_wade = ground.may_wade;
    }
    if (pixels == 0) return;
    if (plan.speed.raw > 0)
        plan.ticks = std::min(plan.ticks, ((pixels + 1) * Fixed::one - 1 - lead) / plan.speed.raw);
    world.actors.start_run(index, plan);
}

}  // namespace

void plan_march(World& world, ActorIndex index, Fixed speed) {
    constexpr int longest = TurnSchedule::longest_wait;
    if (speed.raw == 0) return;
    start_within(world, index,
                 {Run::Gait::marching, speed, longest, world.actors.peek(index).facing}, longest);
}

void plan_wander(World& world, ActorIndex index, Fixed speed) {
    const Actor& actor = world.actors.peek(index);
    if (actor.pose != Pose::walk) speed = {};
    start_within(world, index, {Run::Gait::wandering, speed, actor.think_ticks, actor.facing},
                 (speed * actor.think_ticks).floor() + 1);
}

void plan_chase(World& world, ActorIndex index, Fixed speed) {
    const Actor& actor = world.actors.peek(index);
    const Point left = actor.goal - actor.foot();
    // A solid one looks out for the hero in every tick.
    if (actor.solid || !actor.turns_corner || left == Point{} || speed.raw == 0 ||
        actor.step_credit.floor() != 0)
        return;
    const Point straight = next_straight_of_leg(actor, actor.foot());
    const Facing way = facing_toward(straight);
    const int pixels = extent_toward(straight, way);
    // It chooses again in the tick after it arrives.
    const int ticks_to_arrive = ceil_div(pixels * Fixed::one - actor.step_credit.raw, speed.raw);
    start_within(
        world, index,
        {Run::Gait::chasing, speed, std::min<int>(actor.think_ticks, ticks_to_arrive), way}, pixels,
        actor.step_credit.raw);
}

}  // namespace lintel
