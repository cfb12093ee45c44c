#pragma once

#include <cstdlib>

#include "sim/world.hpp"

namespace lintel {

/// Looks down a marcher's way once, so that its next steps need not test the walls.
void plan_run(World& world, ActorIndex index, Fixed speed);

inline bool may_meet_bodies(const World& world, const Actor& actor) {
    return actor.solid || world.has_furniture();
}

/// Whether any body that blocks overlaps the ground that `actor` would newly cover.
inline bool may_meet_a_body(const World& world, const Actor& actor, Point foot) {
    const Point step = foot - actor.foot();
    const Rect ahead = ground_ahead(actor.body(), actor.facing, std::abs(step.x + step.y));
    bool found = false;
    world.units().solid_actors_near(ahead, [&](ActorIndex index) {
        const Actor& other = world.actor(index);
        found = found || (other.body().overlaps(ahead) && other.solid &&
                          (actor.solid || is_furniture(other.role)));
    });
    return found;
}

/// Takes a step of an actor's run, if it has one and nothing may be in the way. If not, it needs a
/// full turn.
inline bool try_running(World& world, ActorIndex index) {
    const Actor& actor = world.actor(index);
    if (actor.run.ticks == 0) return false;
    const FixedPoint next = actor.position + FixedPoint{{actor.run.x}, {actor.run.y}};
    const bool heeds_bodies = may_meet_bodies(world, actor);
    if (heeds_bodies && next.floor() != actor.foot() && may_meet_a_body(world, actor, next.floor()))
        return false;
    world.run_on(index, next);
    if (!heeds_bodies) world.start_coasting(index);
    return true;
}

}  // namespace lintel
