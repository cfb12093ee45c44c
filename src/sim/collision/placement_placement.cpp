#include "sim/collision/placement_placement.hpp"

#include "sim/collision/ground.hpp"
#include "sim/collision/movement.hpp"
#include "sim/collision/placement.hpp"

namespace lintel {
namespace {

std::optional<Point> search_circle(const World& world, ActorIndex index, int radius, bool is_firm) {
    const Actor& actor = world.actor(index);
    const WallMask& walls = world.map().floors[actor.z];
    const Point from = actor.foot();
    const Rect window = actor.body().grown(radius).clipped(walls.bounds());

    std::optional<Point> best;
    std::int64_t to_beat = std::int64_t{radius} * radius + 1;
    std::vector<Rect> spans;
    for (int y = window.top + actor.box.height; y <= window.bottom; ++y) {
        if (squared_distance({from.x, y}, from) >= to_beat) continue;
        walls.open_spans({window.left, y - actor.box.height, window.right, y}, actor.box.width,
                         spans);
        for (const Rect span : spans) {
            const Rect feet = foot_points_in(span, actor.box);
            if (squared_distance(feet.nearest_to(from), from) >= to_beat) continue;
            for (Point spot = feet.corner(); spot.x < feet.right; ++spot.x) {
                if (squared_distance(spot, from) >= to_beat) continue;
                const Rect body = Rect::standing_on(spot, actor.box);
                if (const auto other = body_in_the_way(world, actor, body)) {
                    spot.x += other->right - body.left - 1;
                } else if (!is_firm || !has_hazard(world.map(), body, actor.z)) {
                    best = spot;
                    to_beat = squared_distance(spot, from);
                }
            }
        }
    }
    return best;
}

// Widening by steps keeps the usual case, a few pixels into a wall, cheap.
std::optional<Point> search(const World& world, ActorIndex index, int radius, bool is_firm) {
    for (int tried = std::min(radius, 8);; tried = std::min(radius, tried * 2)) {
        const auto spot = search_circle(world, index, tried, is_firm);
        if (spot || tried == radius) return spot;
    }
}

}  // namespace

std::optional<Point> nearest_free_spot(const World& world, ActorIndex index, int radius) {
    return search(world, index, radius, false);
}

std::optional<Point> nearest_firm_spot(const World& world, ActorIndex index, int radius) {
    return search(world, index, radius, true);
}

}  // namespace lintel
