#include "sim/collision/collision.hpp"

namespace lintel {
namespace {

/// A cutscene that was written for one hero does not expect others in the way.
bool passes_heroes(const World& world, const Actor& mover) {
    if (!world.has_party()) return false;
    return (world.scene.cutscenes > 0 && mover.scripted_ticks > 0) ||
           (mover.kind == ActorKind::hero && !world.rules().party.collides);
}

/// Calls `visit(other)` for each actor that overlaps `region`, on any floor, and stops `mover`.
/// It may visit one twice.
template <typename Visit>
void for_each_obstacle(const World& world, const Actor& mover, Obstacles heeds, Rect region,
                       Visit visit) {
    if (heeds == Obstacles::walls || region.empty()) return;
    const auto can_stop = [&](const Actor& other) {
        return other.blocks() && other.id != mover.id;
    };
    world.actors.furniture().for_each_in(region, [&](ActorIndex index, Rect) {
        const Actor& other = world.actors.peek(index);
        if (can_stop(other)) visit(other);
    });
    if (!mover.solid || heeds == Obstacles::furniture) return;
    world.actors.units().solid_actors_near(region, [&](ActorIndex index) {
        const Actor& other = world.actors.peek(index);
        if (!other.body().overlaps(region) || !can_stop(other)) return;
        if (other.kind == ActorKind::hero && passes_heroes(world, mover)) return;
        // Chasers seek the hero, and a thing that a script leads goes round him.
        const bool is_resting = other.behavior == Behavior::stand &&
                                (other.kind != ActorKind::hero || mover.scripted_ticks > 0);
        if (heeds == Obstacles::all || is_resting) visit(other);
    });
}

/// Whether one floor's mask tells all about the walls on the way.
bool is_on_one_floor(const Map& map, const Actor& actor, Rect box, Facing way, int limit) {
    if (actor.kind != ActorKind::hero && map.stairs.empty()) return true;
    const Rect swept = box.united(ground_ahead(box, way, limit));
    return (actor.kind != ActorKind::hero || map.bounds.contains(swept)) &&
           stairs_under(map, swept, actor.z) == nullptr;
}

/// Goes a pixel at a time, for stairs and borders. `is_taken(pixels, z)` stops it too.
template <typename IsTaken>
Reach step_by_pixels(const World& world, const Actor& actor, Rect box, Facing way, int limit,
                     IsTaken is_taken) {
    const Map& map = world.map();
    Reach reach{0, actor.z};
    for (; reach.pixels < limit; ++reach.pixels) {
        const Rect next = box.moved(step_toward(way));
        const auto is_open = [&, edge = ground_ahead(box, way, 1)](Rect piece, int z) {
            piece = piece.clipped(edge);
            if (piece.empty()) return true;
            return actor.kind == ActorKind::hero ? is_open_across_borders(world, piece, z, way)
                                                 : !map.floors[z].blocks(piece);
        };
        const int z = floor_after_step(map, box, next, reach.z);
        if (!can_stand(map, box, next, z, is_open) || is_taken(reach.pixels + 1, z)) break;
        reach.z = z;
        box = next;
    }
    return reach;
}

// Bodies that were placed overlapping may walk apart.
Reach reach_past_walls_and_bodies(const World& world, const Actor& mover, Facing way, int limit,
                                  Obstacles heeds) {
    const Map& map = world.map();
    const Rect body = mover.body();
    const Rect footing = mover.footing();
    const Point step = step_toward(way);
    if (!is_on_one_floor(map, mover, footing, way, limit)) {
        return step_by_pixels(world, mover, footing, way, limit, [&](int pixels, int z) {
            const Rect after = body.moved(step * pixels);
            bool is_taken = false;
            for_each_obstacle(world, mover, heeds, after, [&](const Actor& other) {
                is_taken = is_taken || (!other.body().overlaps(after.moved(-step)) &&
                                        collide_on_floor(map, mover, step * pixels, z, other));
            });
            return is_taken;
        });
    }
    int free = map.floors[mover.z].clearance(footing, way, limit);
    for_each_obstacle(world, mover, heeds, ground_ahead(body, way, free), [&](const Actor& other) {
        if (other.body().overlaps(body)) return;
        const int gap = gap_between(body, other.body(), way);
        if (collide_on_floor(map, mover, step * (gap + 1), mover.z, other))
            free = std::min(free, gap);
    });
    return {free, mover.z};
}

/// Whether `box`, a part of the hero's footing, has a wall within reach of the probes.
bool is_blocked(const World& world, const Actor& hero, Rect box, Facing way) {
    const int limit = probe_reach(hero, way);
    if (is_on_one_floor(world.map(), hero, box, way, limit))
        return world.map().floors[hero.z].clearance(box, way, limit) < limit;
    return step_by_pixels(world, hero, box, way, limit, [](int, int) { return false; }).pixels <
           limit;
}

}  // namespace

bool collide_on_floor(const Map& map, const Actor& mover, Point by, int z, const Actor& other) {
    if (map.stairs.empty()) return z == other.z;
    const Rect ours = mover.footing().moved(by);
    const Rect theirs = other.footing();
    if (!ours.overlaps(theirs)) return are_level(map, ours, z, theirs, other.z);
    const Point pixel = ours.clipped(theirs).corner();
    return footing_at(map, ours, z, pixel) == footing_at(map, theirs, other.z, pixel);
}

Reach reach_of(const World& world, const Actor& mover, Facing way, int limit, Obstacles heeds) {
    if (!world.map().terrain.barriers.empty())
        limit = terrain_clearance(world, mover, way, limit, way);
    limit = clearance_to_doors(world, mover, way, limit);
    if (keeps_to_room(world, mover)) limit = clearance_in_room(world, mover, way, limit);
    return reach_past_walls_and_bodies(world, mover, way, limit, heeds);
}

Reach reach_from(const World& world, const Actor& mover, Facing way, int limit, Obstacles heeds) {
    if (!world.map().terrain.barriers.empty())
        limit = terrain_clearance(world, mover, way, limit, opposite(way));
    if (keeps_to_room(world, mover)) limit = clearance_in_room(world, mover, way, limit);
    return reach_past_walls_and_bodies(world, mover, way, limit, heeds);
}

std::optional<Rect> body_in_the_way(const World& world, const Actor& mover, Rect region,
                                    Obstacles heeds) {
    std::optional<Rect> found;
    const Point by = region.corner() - mover.body().corner();
    for_each_obstacle(world, mover, heeds, region, [&](const Actor& other) {
        if (collide_on_floor(world.map(), mover, by, mover.z, other)) found = other.body();
    });
    return found;
}

bool has_room(const World& world, const Actor& actor, Obstacles heeds) {
    return is_clear_of_walls(world.map(), actor.footing(), actor.z) &&
           !body_in_the_way(world, actor, actor.body(), heeds);
}

bool advance(World& world, ActorIndex mover, Facing way, Fixed distance) {
    Actor& actor = world.actors[mover];
    FixedPoint position = actor.position;
    Fixed& along = is_horizontal(way) ? position.x : position.y;
    const Point step = step_toward(way);
    const int sign = step.x + step.y;

    const Fixed goal = along + distance * sign;
    const int wanted = std::abs(goal.floor() - along.floor());
    const int limit = world.has_party() ? clearance_in_view(world, actor, way, wanted) : wanted;
    const auto [free, z] = limit == 0 ? Reach{0, actor.z} : reach_of(world, actor, way, limit);
    along = free == wanted ? goal : Fixed::pixels(along.floor() + free * sign);
    actor.z = z;
    world.actors.place(mover, position);
    return free == wanted;
}

void carry(World& world, ActorIndex rider, Facing way) {
    Actor& actor = world.actors[rider];
    if (clearance_to_doors(world, actor, way, 1) == 0) return;
    const Actor moved =
        moved_by(actor, way, reach_past_walls_and_bodies(world, actor, way, 1, Obstacles::all));
    actor.z = moved.z;
    world.actors.place(rider, moved.position);
}

Stops advance(World& world, ActorIndex mover, FixedPoint velocity) {
    const auto [x, y] = velocity;
    return {x.raw != 0 && !advance(world, mover, x.raw < 0 ? Facing::left : Facing::right, x.abs()),
            y.raw != 0 && !advance(world, mover, y.raw < 0 ? Facing::up : Facing::down, y.abs())};
}

bool probes_blocked(const World& world, const Actor& hero, Facing way) {
    return is_blocked(world, hero, hero.footing(), way);
}

std::optional<Facing> open_side(const World& world, const Actor& hero, Facing way) {
    const Rect core = hero.footing();
    const int overlap = std::min(world.rules().corner_slide, core.width() - 1);
    if (overlap == 0) return std::nullopt;
    const Facing first_side = is_horizontal(way) ? Facing::up : Facing::left;
    for (const Facing side : {first_side, opposite(first_side)}) {
        const Rect rest = core.clipped(core.moved(step_toward(side) * overlap));
        if (!is_blocked(world, hero, rest, way) && !probes_blocked(world, hero, side)) return side;
    }
    return std::nullopt;
}

}  // namespace lintel
