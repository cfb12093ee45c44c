// Walking to a point, and along a path of them.
#pragma once

#include "sim/world.hpp"

namespace lintel {

/// The step from `at` that keeps closest to the line between two points, and ends on the second.
Point step_along(Point from, Point to, Point at);

/// Takes whole steps toward an actor's goal, both axes at once, as `speed` pays for them.
/// `step_from(foot)` chooses each, and `take(step)` returns false if it is blocked, as does this.
template <typename Choose, typename Take>
bool pace_toward_goal(Actor& actor, Fixed speed, Choose step_from, Take take) {
    constexpr Fixed root_two{362};
    actor.step_credit = std::min(actor.step_credit, root_two) + speed;
    while (actor.foot() != actor.goal) {
        const Point step = step_from(actor.foot());
        const Fixed cost = step.x != 0 && step.y != 0 ? root_two : Fixed::pixels(1);
        if (actor.step_credit < cost) break;
        actor.step_credit = actor.step_credit - cost;
        if (!take(step)) return false;
    }
    return true;
}

/// Sets out for `goal` from where the actor stands, facing it.
void head_for(Actor& actor, Point goal);

/// Walks the line to its goal, sliding along what is in the way. Returns false if it is stuck.
bool walk_to_goal(World& world, ActorIndex index, Fixed speed);

/// Heads for the next point of its path, or back along it, and starts the wait there.
void take_next_point(Actor& actor, const ActorProperties& properties);

}  // namespace lintel
