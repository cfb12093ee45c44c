#include "sim/collision/route.hpp"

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
    Actor& actor = world.actors[index];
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
    if (!properties.path_loops && actor.waypoint == (actor.goes_backward ? 0 : last))
        actor.goes_backward = !actor.goes_backward;
    actor.waypoint = (actor.waypoint + last + 1 + (actor.goes_backward ? -1 : 1)) % (last + 1);
    actor.think_ticks = static_cast<std::uint16_t>(properties.wait);
    actor.origin = actor.foot();
    actor.goal = properties.path[actor.waypoint];
}

}  // namespace lintel
