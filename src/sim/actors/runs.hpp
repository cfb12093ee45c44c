#pragma once

#include <cstdlib>

#include "sim/world.hpp"

namespace lintel {

/// Looks down a marcher's way once, so that its next steps need not test the walls.
void plan_run(World& world, ActorIndex index, Fixed speed);

/// Whether a body that blocks `actor`, on any floor, is within so many pixels ahead.
inline bool may_meet_a_body(const World& world, const Actor& actor, int pixels) {
    const Rect ahead = ground_ahead(actor.body(), actor.facing, pixels);
    bool found = false;
    world.furniture().for_each_in(
        ahead, [&](ActorIndex, Rect piece) { found = found || !piece.overlaps(actor.body()); });
    if (found || !actor.solid) return found;
    world.units().solid_actors_near(ahead, [&](ActorIndex index) {
        found = found || world.actor(index).body().overlaps(ahead);
    });
    return found;
}

/// Takes a step of an actor's run, if it has one and nothing may be in the way. If not, it needs a
/// full turn.
inline bool try_running(World& world, ActorIndex index) {
    const Actor& actor = world.actor(index);
    if (actor.run.ticks == 0) return false;
    const FixedPoint next = actor.position + FixedPoint{{actor.run.x}, {actor.run.y}};
    const Point step = next.floor() - actor.foot();
    if (step != Point{} && may_meet_a_body(world, actor, std::abs(step.x + step.y))) return false;
    world.run_on(index, next);
    if (!actor.solid) world.start_coasting(index);
    return true;
}

}  // namespace lintel
