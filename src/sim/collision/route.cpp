#include "sim/collision/collision.hpp"

namespace lintel {
namespace {

// A hop is as long as `default_ticks` at one of these speeds, in 256ths of a pixel. The speed goes
// by how many strides away the first free ground is.
constexpr int stride = 8;
constexpr int default_ticks = 29;
constexpr std::array<int, 11> speed_by_strides{128, 160, 224, 288, 352, 416,
                                               512, 576, 640, 704, 768};
static_assert(widest_cliff == stride * speed_by_strides.size());

/// Both sides of the middle of the leading edge must meet one, as the probes do.
const Ledge* ledge_ahead(const Map& map, const Actor& actor, Facing way) {
    const Rect footing = actor.footing();
    if (stairs_under(map, footing, actor.z) != nullptr) return nullptr;
    const bool has_probes = actor.slim && actor.kind == ActorKind::hero;
    const Rect edge = ground_ahead(footing, way, has_probes ? probe_reach(actor, way) : 1);
    const Rect middle = edge.clipped(Rect::around(edge.centre(), actor.scale()(Size{3, 3})));
    const auto leads_that_way = [&](const Ledge& at) {
        return at.z == actor.z && at.facing == way;
    };
    const Ledge* found = nullptr;
    for (const Facing side : {clockwise(way), opposite(clockwise(way))}) {
        const Rect end = ground_ahead(middle.moved(-step_toward(side)), side, 1);
        found = map.ledges.first_in(end, leads_that_way);
        if (found == nullptr) break;
    }
    return found;
}

int default_distance(const World& world, const Actor& actor, const Ledge& ledge) {
    const Map& map = world.map();
    const Facing way = ledge.facing;
    std::size_t strides = 1;
    for (; strides < speed_by_strides.size(); ++strides) {
        const Point spot =
            actor.sole() + step_toward(way) * world.scaled(static_cast<int>(strides) * stride);
        const bool is_past = gap_between(ledge.area, Rect::pixel(spot), way) >= 0;
        if (is_past && !map.floors[ledge.to_z].blocks(Rect::pixel(spot))) break;
    }
    const FixedPoint move = Heading::of(way).velocity(
        world.scaled(Fixed{speed_by_strides[strides - 1] * default_ticks}));
    return extent_toward((actor.position + move).floor() - actor.foot(), way);
}

}  // namespace

Point step_along(Point from, Point to, Point at) {
    const Point left = to - at;
    const Point diagonal{sign_of(left.x), sign_of(left.y)};
    if (left.x == 0 || left.y == 0) return diagonal;
    const Point line = to - from;
    const auto stray = [&](Point step) {
        const Point off = at + step - from;
        return std::abs(std::int64_t{line.x} * off.y - std::int64_t{line.y} * off.x);
    };
    const Point straight = step_toward(facing_toward(left));
    return stray(straight) < stray(diagonal) ? straight : diagonal;
}

void head_for(Actor& actor, Point goal) {
    actor.origin = actor.foot();
    actor.goal = goal;
    if (goal != actor.origin) actor.facing = facing_toward(goal - actor.origin);
}

bool walk_to_goal(World& world, ActorIndex index, Fixed speed) {
    Actor& actor = world.actors[index];
    const auto moves = [&](Point step) {
        const Point before = actor.foot();
        advance(world, index, FixedPoint::pixels(step));
        return actor.foot() != before;
    };
    return step_toward_goal(
        actor, speed * speed_factor_of(world, actor),
        [&](Point at) { return step_along(actor.origin, actor.goal, at); },
        [&](Point step) {
            const Point left = actor.goal - actor.foot();
            return moves(step) || moves({sign_of(left.x), sign_of(left.y)});
        });
}

void take_next_point(Actor& actor, const ActorProperties& properties) {
    const int last = static_cast<int>(properties.path.size()) - 1;
    if (!properties.path_loops && actor.waypoint == (actor.goes_backward ? 0 : last))
        actor.goes_backward = !actor.goes_backward;
    actor.waypoint = static_cast<std::uint16_t>(
        (actor.waypoint + last + 1 + (actor.goes_backward ? -1 : 1)) % (last + 1));
    actor.think_ticks = static_cast<std::uint16_t>(properties.wait);
    actor.origin = actor.foot();
    actor.goal = properties.path[actor.waypoint];
}

std::optional<Reach> plan_hop(const World& world, const Actor& actor, Facing way) {
    const Map& map = world.map();
    const Ledge* ledge = map.ledges.empty() ? nullptr : ledge_ahead(map, actor, way);
    if (ledge == nullptr) return std::nullopt;

    const int least = -gap_between(ledge->area, actor.footing(), way);
    const int wanted = actor.is(trait::projectile)
                           ? least
                           : std::max(least, default_distance(world, actor, *ledge));
    const auto landed_at = [&](int pixels) { return moved_by(actor, way, {pixels, ledge->to_z}); };
    // He lands on the first stretch of open ground, and never beyond a second wall or a gate.
    const int most = least + world.scaled(widest_cliff);
    int nearest = least;
    while (!is_clear_of_walls(map, landed_at(nearest).footing(), ledge->to_z)) {
        if (++nearest > most) return std::nullopt;
    }
    Actor scout = landed_at(nearest);
    if (keeps_to_room(world, actor) &&
        room_at(world, scout.footing().centre()) != room_at(world, actor.footing().centre()))
        return std::nullopt;
    scout.flies = true;
    if (!has_room(world, scout, Obstacles::furniture)) return std::nullopt;
    const int farthest =
        nearest + reach_of(world, scout, way, most - nearest, Obstacles::furniture).pixels;

    const int best = std::clamp(wanted, nearest, farthest);
    for (int miss = 0; miss <= farthest - nearest; ++miss) {
        for (const int distance : {best + miss, best - miss}) {
            const Actor landed = landed_at(distance);
            if (distance >= nearest && distance <= farthest && has_room(world, landed) &&
                !(avoids_hazards(actor) && has_hazard(map, landed.footing(), landed.z))) {
                return Reach{distance, landed.z};
            }
        }
    }
    return std::nullopt;
}

bool try_hop(World& world, ActorIndex index, Facing way) {
    Actor& actor = world.actors[index];
    const auto landing = plan_hop(world, actor, way);
    if (!landing) return false;
    actor.motion = Motion::hopping;
    actor.goal = actor.foot() + step_toward(way) * landing->pixels;
    actor.landing_z = static_cast<std::int8_t>(landing->z);
    actor.facing = way;
    std::int64_t ticks = 0;
    if (actor.is(trait::projectile)) {
        const int speed =
            std::max({actor.velocity.x.abs().raw, actor.velocity.y.abs().raw, Fixed::one});
        ticks = ceil_div(landing->pixels * Fixed::one, speed);
    } else {
        actor.climb = world.rules().jump.ledge_launch;
        ticks = ticks_in_air(world.rules(), actor.climb, world.rules().jump.gravity, 0xffff);
        actor.set_pose(Pose::jump, world.clock);
    }
    actor.motion_ticks = static_cast<std::uint16_t>(std::clamp<std::int64_t>(ticks, 1, 0xffff));
    return true;
}

bool step_hop(World& world, ActorIndex index) {
    Actor& actor = world.actors[index];
    const auto& jump = world.rules().jump;
    if (!actor.is(trait::projectile)) fly(actor, jump.gravity, jump.fastest_fall);
    const FixedPoint goal = FixedPoint::pixels(actor.goal);
    const auto share = [&](Fixed from, Fixed to) {
        return Fixed{(to - from).raw / actor.motion_ticks};
    };
    world.actors.place(index, actor.position + FixedPoint{share(actor.position.x, goal.x),
                                                          share(actor.position.y, goal.y)});
    if (--actor.motion_ticks > 0) return false;
    actor.z = int{actor.landing_z};
    if (actor.is(trait::projectile)) {
        actor.motion = actor.kind == ActorKind::shot ? Motion::flying : Motion::thrown;
    } else {
        actor.motion = Motion::free;
        actor.altitude = actor.climb = {};
        actor.think_ticks = 0;
    }
    return true;
}

}  // namespace lintel
