#include "sim/placement.hpp"

#include "sim/movement.hpp"
#include "sim/open_area.hpp"

namespace lintel {
namespace {

std::optional<Point> search_circle(const World& world, ActorIndex index, int radius) {
    const Actor& actor = world.actors()[index];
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
                if (const auto other = body_in_the_way(world, index, body)) {
                    spot.x += other->right - body.left - 1;
                } else {
                    best = spot;
                    to_beat = squared_distance(spot, from);
                }
            }
        }
    }
    return best;
}

}  // namespace

std::optional<Point> nearest_free_spot(const World& world, ActorIndex index, int radius) {
    // Widening by steps keeps the usual case, a few pixels into a wall, cheap.
    for (int tried = std::min(radius, 8);; tried = std::min(radius, tried * 2)) {
        const auto spot = search_circle(world, index, tried);
        if (spot || tried == radius) return spot;
    }
}

}  // namespace lintel
