#include "sim/collision/collision.hpp"

namespace lintel {
namespace {

/// How far into a wall something can be set, and still be reached.
constexpr int deepest_niche = 8;

/// Whether `is_open(pixel)` holds all along the line from `from` toward `to`, until it meets `end`.
/// It takes no diagonal steps, so it cannot slip through a slanted wall one pixel thick.
template <typename IsOpen>
bool is_open_along(Point from, Point to, Rect end, IsOpen is_open) {
    for (Point at = from; !end.contains(at);) {
        const Point step = step_along(from, to, at);
        for (const Point part : {Point{step.x, 0}, Point{0, step.y}}) {
            at = at + part;
            if (part != Point{} && !end.contains(at) && !is_open(at)) return false;
        }
    }
    return true;
}

/// Lines from one actor to one target.
struct Sightlines {
    const World& world;
    const Actor& source;
    Rect target;
    int target_z = 0;

    const Map& map = world.map();
    Point from = source.footing().centre();
    const Stairs* stairs = stairs_of_either();

    const Stairs* stairs_of_either() const {
        const Stairs* own = stairs_under(map, source.footing(), source.z);
        return own != nullptr ? own : stairs_under(map, target, target_z);
    }

    int floor_at(Point pixel) const {
        if (stairs == nullptr) return source.z;
        return stairs->past_end(Rect::pixel(pixel), stairs->rises).empty() ? stairs->z
                                                                           : stairs->top_z;
    }

    bool is_wall(Point pixel) const {
        return (stairs == nullptr || !stairs->area.contains(pixel)) &&
               map.floors[floor_at(pixel)].blocks(Rect::pixel(pixel));
    }

    bool passes_walls(Point to) const {
        const int deepest = is_wall(target.centre()) ? world.scaled(deepest_niche) : 0;
        int depth = 0;
        return is_open_along(from, to, target, [&](Point pixel) {
            return is_wall(pixel) ? ++depth <= deepest : depth == 0;
        });
    }

    bool passes_gates(Point to) const {
        bool passes = true;
        const Rect span = Rect::pixel(from).united(Rect::pixel(to));
        world.actors.furniture().for_each_in(span, [&](ActorIndex index, Rect body) {
            const Actor& gate = world.actors.peek(index);
            if (!passes || gate.kind != ActorKind::gate || body.contains(from)) return;
            passes = is_open_along(from, to, target, [&](Point pixel) {
                return !body.contains(pixel) || gate.z != floor_at(pixel);
            });
        });
        return passes;
    }

    /// `aim` is a part of the target.
    bool reach(Rect aim) const {
        const Point last{aim.right - 1, aim.bottom - 1};
        const std::array points{
            aim.nearest_to(from),    aim.centre(), aim.corner(), Point{last.x, aim.top},
            Point{aim.left, last.y}, last};
        return std::ranges::any_of(points,
                                   [&](Point to) { return passes_walls(to) && passes_gates(to); });
    }
};

}  // namespace

bool has_line_to(const World& world, const Actor& source, Rect target, int z) {
    return !target.empty() && Sightlines{world, source, target, z}.reach(target);
}

bool has_line_to(const World& world, const Actor& source, const Actor& target, Rect within) {
    const Rect footing = target.footing();
    return are_level(world.map(), source, target) &&
           Sightlines{world, source, footing, target.z}.reach(
               footing.overlaps(within) ? footing.clipped(within) : footing);
}

}  // namespace lintel
