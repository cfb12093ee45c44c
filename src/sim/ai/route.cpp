#include "sim/ai/route.hpp"

#include <cstdlib>
#include "sim/collision/ground.hpp"
#include "sim/collision/movement.hpp"

namespace lintel {

Point step_along(Point from, Point to, Point at) {
    const Point left = to - at;
    const Point diagonal{sign_of(left.x), sign_of(left.y)};
    if (left.x == 0 || left.y == 0) return diagonal;
    const Point line = to - from;
    const auto stray = [&](Point step) {
        const Point off = at + step - from;
        return std::abs(std::int64_t{line.x} * off.y - std::int64_t{line.y} * off.x);
    };
    const Point straight = step_toward(facing_toward(left));
    return stray(straight) < stray(diagonal) ? straight : diagonal;
}

void head_for(Actor& actor, Point goal) {
    actor.origin = actor.foot();
    actor.goal = goal;
    if (goal != actor.origin) actor.facing = facing_toward(goal - actor.origin);
}

bool walk_to_goal(World& world, ActorIndex index, Fixed speed) {
    Actor& actor = world.actor(index);
    const auto moves = [&](Point step) {
        const Point before = actor.foot();
        advance(world, index, FixedPoint::pixels(step));
        return actor.foot() != before;
    };
    return pace_toward_goal(
        actor, speed * pace_of(world, actor),
        [&](Point at) { return step_along(actor.origin, actor.goal, at); },
        [&](Point step) {
            const Point left = actor.goal - actor.foot();
            return moves(step) || moves({sign_of(left.x), sign_of(left.y)});
        });
}

void take_next_point(Actor& actor, const ActorProperties& properties) {
    const int last = static_cast<int>(properties.path.size()) - 1;
    if (!properties.path_loops && actor.count == (actor.backward ? 0 : last))
        actor.backward = !actor.backward;
    actor.count = (actor.count + last + 1 + (actor.backward ? -1 : 1)) % (last + 1);
    actor.timer = static_cast<std::uint16_t>(properties.wait);
    actor.origin = actor.foot();
    actor.goal = properties.path[actor.count];
}

bool can_be_led(const World& world, const Actor& actor) {
    if (actor.kind != ActorKind::hero) return actor.motion == Motion::free && !actor.hidden;
    return !world.hero_state.is_out_of_play() && world.hero_state.mode != HeroMode::reeling;
}

void restrain(World& world, ActorIndex index) {
    if (world.actor(index).led == 0) world.wake(index);
    world.actor(index).led = 2;
}

void lead(World& world, ActorIndex index) {
    restrain(world, index);
    Actor& actor = world.actor(index);
    if (actor.kind <= ActorKind::enemy &&
        (actor.kind != ActorKind::hero || actor.pose == Pose::idle))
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
