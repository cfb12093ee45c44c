#include "sim/movement.hpp"

#include <cstdlib>

#include "sim/borders.hpp"
#include "sim/footing.hpp"

namespace lintel {
namespace {

/// How far a box got, and the floor that it is then on.
struct Reach {
    int pixels = 0;
    int z = 0;
};

/// Calls `visit(other)` for each other solid actor that overlaps `region`, on any floor.
template <typename Visit>
void for_each_solid_in(const World& world, ActorIndex mover, Rect region, Visit visit) {
    if (!world.actors()[mover].solid || region.empty()) return;
    world.units().actors_with_box_near(region, [&](ActorIndex index) {
        const Actor& other = world.actors()[index];
        if (index != mover && other.solid && other.body().overlaps(region)) visit(other);
    });
}

/// Whether two boxes that overlap stand on the same thing where they do.
bool meet(const Map& map, Rect box, int z, const Actor& other) {
    const Point pixel = box.clipped(other.body()).corner();
    return footing_at(map, box, z, pixel) == footing_at(map, other.body(), other.z, pixel);
}

/// Whether one floor's mask tells all about the walls on the way.
bool is_plain_going(const Map& map, const Actor& actor, Rect box, int limit) {
    if (actor.role == Role::hero && !map.bounds.contains(box.grown(limit))) return false;
    return map.stairs.empty() || stairs_under(map, box.grown(limit), actor.z) == nullptr;
}

/// Goes a pixel at a time, for stairs and borders. `is_taken(before, after, z)` stops it too.
template <typename IsTaken>
Reach creep(const World& world, const Actor& actor, Rect box, Facing way, int limit,
            IsTaken is_taken) {
    const Map& map = world.map();
    Reach reach{0, actor.z};
    for (; reach.pixels < limit; ++reach.pixels) {
        const Rect next = box.moved(step_toward(way));
        const auto is_open = [&, edge = ground_ahead(box, way, 1)](Rect piece, int z) {
            piece = piece.clipped(edge);
            if (piece.empty()) return true;
            return actor.role == Role::hero ? is_open_across_borders(world, piece, z)
                                            : !map.floors[z].blocks(piece);
        };
        const int z = floor_after_step(map, box, next, reach.z);
        if (!can_stand(map, box, next, z, is_open) || is_taken(box, next, z)) break;
        reach.z = z;
        box = next;
    }
    return reach;
}

// Bodies that were placed overlapping may walk apart.
Reach reach_of(const World& world, ActorIndex mover, Facing way, int limit) {
    const Map& map = world.map();
    const Actor& self = world.actors()[mover];
    const Rect body = self.body();
    if (!is_plain_going(map, self, body, limit)) {
        return creep(world, self, body, way, limit, [&](Rect before, Rect after, int z) {
            bool is_taken = false;
            for_each_solid_in(world, mover, after, [&](const Actor& other) {
                is_taken =
                    is_taken || (!other.body().overlaps(before) && meet(map, after, z, other));
            });
            return is_taken;
        });
    }
    int free = map.floors[self.z].clearance(body, way, limit);
    for_each_solid_in(world, mover, ground_ahead(body, way, free), [&](const Actor& other) {
        if (other.body().overlaps(body)) return;
        const int gap = gap_between(body, other.body(), way);
        const bool blocks =
            map.stairs.empty() ? other.z == self.z
                               : meet(map, body.moved(step_toward(way) * (gap + 1)), self.z, other);
        if (blocks) free = std::min(free, gap);
    });
    return {free, self.z};
}

}  // namespace

std::optional<Rect> body_in_the_way(const World& world, ActorIndex mover, Rect region) {
    std::optional<Rect> found;
    for_each_solid_in(world, mover, region, [&](const Actor& other) {
        if (meet(world.map(), region, world.actors()[mover].z, other)) found = other.body();
    });
    return found;
}

int wall_clearance(const World& world, const Actor& actor, Rect box, Facing way, int limit) {
    if (is_plain_going(world.map(), actor, box, limit))
        return world.map().floors[actor.z].clearance(box, way, limit);
    return creep(world, actor, box, way, limit, [](Rect, Rect, int) { return false; }).pixels;
}

int clearance(const World& world, ActorIndex mover, Facing way, int limit) {
    return reach_of(world, mover, way, limit).pixels;
}

bool advance(World& world, ActorIndex mover, Facing way, Fixed distance) {
    Actor& actor = world.actor(mover);
    FixedPoint position = actor.position;
    Fixed& along = is_horizontal(way) ? position.x : position.y;
    const Point step = step_toward(way);
    const int sign = step.x + step.y;

    const Fixed goal = along + distance * sign;
    const int wanted = std::abs(goal.floor() - along.floor());
    const auto [free, z] = wanted == 0 ? Reach{0, actor.z} : reach_of(world, mover, way, wanted);
    along = free == wanted ? goal : Fixed::pixels(along.floor() + free * sign);
    actor.z = z;
    world.place(mover, position);
    return free == wanted;
}

}  // namespace lintel
