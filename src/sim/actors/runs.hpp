#pragma once

#include "sim/world.hpp"

namespace lintel {

/// Looks down a marcher's way once, so that its next steps need not test the walls.
void plan_run(World& world, ActorIndex index, Fixed speed);

/// Whether any body that blocks overlaps the ground that `actor` would newly cover.
inline bool may_meet_a_body(const World& world, const Actor& actor, Point foot) {
    const Rect body = actor.body();
    const Point step = foot - actor.foot();
    Rect ahead = body.moved(step);
    if (step.x != 0) (step.x > 0 ? ahead.left : ahead.right) = step.x > 0 ? body.right : body.left;
    if (step.y != 0) (step.y > 0 ? ahead.top : ahead.bottom) = step.y > 0 ? body.bottom : body.top;
    bool found = false;
    world.units().actors_with_box_near(ahead, [&](ActorIndex index) {
        const Actor& other = world.actors()[index];
        found |=
            other.body().overlaps(ahead) & other.solid & (actor.solid | is_furniture(other.role));
    });
    return found;
}

/// Takes a step of an actor's run, if it has one and nothing may be in the way. If not, it needs a
/// full turn.
inline bool try_running(World& world, ActorIndex index) {
    const Actor& actor = world.actors()[index];
    if (actor.run.ticks == 0) return false;
    const FixedPoint next = actor.position + FixedPoint{{actor.run.x}, {actor.run.y}};
    if ((actor.solid || world.has_furniture()) && next.floor() != actor.foot() &&
        may_meet_a_body(world, actor, next.floor()))
        return false;
    world.run_on(index, next);
    return true;
}

}  // namespace lintel
