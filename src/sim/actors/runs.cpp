#include "sim/actors/runs.hpp"

#include "sim/footing.hpp"

namespace lintel {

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
    if (!actor.solid) world.start_coasting(index);
}

}  // namespace lintel
