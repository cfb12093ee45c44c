#include "sim/movement.hpp"

#include <cstdlib>

#include "sim/borders.hpp"

namespace lintel {
namespace {

template <typename Visit>
void for_each_body_in_the_way(const World& world, ActorIndex mover, Rect region, Visit visit) {
    const Actor& self = world.actors()[mover];
    if (!self.solid || region.empty()) return;
    world.units().actors_with_box_near(region, [&](ActorIndex index) {
        const Actor& other = world.actors()[index];
        if (index != mover && other.solid && other.z == self.z && other.body().overlaps(region)) {
            visit(other.body());
        }
    });
}

}  // namespace

std::optional<Rect> body_in_the_way(const World& world, ActorIndex mover, Rect region) {
    std::optional<Rect> found;
    for_each_body_in_the_way(world, mover, region, [&](Rect body) { found = body; });
    return found;
}

int wall_clearance(const World& world, const Actor& actor, Rect box, Facing way, int limit) {
    if (actor.role == Role::hero && !world.map().bounds.contains(box.grown(limit))) {
        return clearance_across_borders(world, box, way, limit);
    }
    return world.map().floors[actor.z].clearance(box, way, limit);
}

int clearance(const World& world, ActorIndex mover, Facing way, int limit) {
    const Actor& self = world.actors()[mover];
    const Rect body = self.body();
    int free = wall_clearance(world, self, body, way, limit);
    for_each_body_in_the_way(world, mover, ground_ahead(body, way, free), [&](Rect other) {
        // Bodies that were placed overlapping may walk apart.
        if (!other.overlaps(body)) free = std::min(free, gap_between(body, other, way));
    });
    return free;
}

bool advance(World& world, ActorIndex mover, Facing way, Fixed distance) {
    FixedPoint position = world.actors()[mover].position;
    Fixed& along = is_horizontal(way) ? position.x : position.y;
    const Point step = step_toward(way);
    const int sign = step.x + step.y;

    const Fixed goal = along + distance * sign;
    const int wanted = std::abs(goal.floor() - along.floor());
    const int free = wanted == 0 ? 0 : clearance(world, mover, way, wanted);
    along = free == wanted ? goal : Fixed::pixels(along.floor() + free * sign);
    world.place(mover, position);
    return free == wanted;
}

}  // namespace lintel
