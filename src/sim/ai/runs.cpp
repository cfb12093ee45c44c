#include "sim/ai/runs.hpp"

#include <cstdlib>

#include "sim/collision/footing.hpp"

namespace lintel {
namespace {

/// Whether any body that blocks overlaps the ground that a solid actor would newly cover.
bool may_meet_a_body(const World& world, const Actor& actor, int pixels) {
    const Rect ahead = ground_ahead(actor.body(), actor.facing, pixels);
    bool found = false;
    world.furniture().for_each_in(ahead, [&](ActorIndex, Rect) { found = true; });
    world.units().solid_actors_near(ahead, [&](ActorIndex index) {
        found = found || world.actor(index).body().overlaps(ahead);
    });
    return found;
}

/// How far an actor could coast from `foot`, were there no furniture.
int room_to_coast(const World& world, const Actor& actor, Point foot) {
    return world.units().room_in_bucket(foot, {actor.run.x, actor.run.y});
}

}  // namespace

void plan_run(World& world, ActorIndex index, Fixed speed) {
    constexpr Fixed fastest = Fixed::pixels(8);
    Actor& actor = world.actor(index);
    const Map& map = world.map();
    if (!actor.is_walker() || speed.raw == 0 || speed > fastest || actor.motion != Motion::free ||
        actor.invincible > 0 || (map.terrain.has_effects && !actor.flies) ||
        stairs_under(map, actor.footing(), actor.z) != nullptr) {
        return;
    }
    // A solid one is soon turned by some other body.
    const int clear =
        map.floors[actor.z].clearance(actor.footing(), actor.facing, actor.solid ? 48 : 255);
    const Point step = step_toward(actor.facing) * speed.raw;
    actor.run = {static_cast<std::int16_t>(step.x), static_cast<std::int16_t>(step.y),
                 static_cast<std::uint8_t>(std::min(clear * Fixed::one / speed.raw, 255))};
    if (actor.solid || actor.run.ticks == 0) return;
    world.start_coasting(
        index, world.furniture().clearance(actor, room_to_coast(world, actor, actor.foot())));
}

// Out of line, to keep the loop over those who coast tight.
[[gnu::noinline, gnu::flatten]] bool take_run_step(World& world, ActorIndex index) {
    const Actor& actor = world.actor(index);
    const FixedPoint next = actor.position + FixedPoint{{actor.run.x}, {actor.run.y}};
    const Point step = next.floor() - actor.foot();
    const int pixels = std::abs(step.x + step.y);
    if (actor.solid) {
        if (pixels > 0 && may_meet_a_body(world, actor, pixels)) return false;
        world.run_on(index, next);
        return true;
    }
    // One look serves both this step and the coasting after it.
    const int clear =
        world.furniture().clearance(actor, pixels + room_to_coast(world, actor, next.floor()));
    if (clear < pixels) return false;
    world.run_on(index, next);
    if (clear > pixels) world.start_coasting(index, clear - pixels);
    return true;
}

}  // namespace lintel
