#include "sim/ai/behaviors.hpp"

#include <cstdlib>
#include "sim/ai/route.hpp"
#include "sim/collision/footing.hpp"
#include "sim/collision/ground.hpp"
#include "sim/collision/ledges.hpp"
#include "sim/collision/movement.hpp"
#include "sim/world_luck.hpp"

namespace lintel {
namespace {

constexpr int farthest_dash = 128;
constexpr std::uint16_t ticks_of_dash = 8;
constexpr std::uint16_t ticks_to_reach_mark = 96;
constexpr std::uint16_t ticks_of_sidestep = 16;

bool has_open_way(const World& world, const Actor& actor) {
    const Map& map = world.map();
    const Rect span = actor.footing().united(world.hero().footing());
    return actor.z == world.hero().z && std::max(span.width(), span.height()) <= farthest_dash &&
           !map.floors[actor.z].blocks(span) &&
           (actor.flies || !(has_hazard(map, span, actor.z) || has_one_way(map, span, actor.z))) &&
           !body_in_the_way(world, actor, span, Obstacles::resting);
}

void decide(World& world, ActorIndex index) {
    Actor& actor = world.actor(index);
    const auto leg =
        has_open_way(world, actor) ? std::nullopt : world.wayfinder.next_leg(world, actor);
    if (leg && leg->hop && try_hop(world, index, *leg->hop)) return;
    const bool follows = leg && leg->goal != actor.foot();
    actor.first_axis = follows ? leg->first_axis : Axis::both;
    actor.timer = follows ? ticks_to_reach_mark : ticks_of_dash;
    head_for(actor, follows ? leg->goal : world.hero().foot());
}

bool follow_leg(World& world, ActorIndex index, Fixed speed) {
    Actor& actor = world.actor(index);
    return pace_toward_goal(
        actor, speed * pace_of(world, actor),
        [&](Point at) {
            const Point left = actor.goal - at;
            const bool goes_across = left.y == 0 || (left.x != 0 && actor.first_axis == Axis::x);
            return goes_across ? Point{sign_of(left.x), 0} : Point{0, sign_of(left.y)};
        },
        [&](Point step) { return !advance(world, index, FixedPoint::pixels(step)).any(); });
}

/// Two solid chasers can each stand in the other's way for ever, unless one gives ground.
void maybe_sidestep(World& world, Actor& actor) {
    Random luck = luck_at(world, actor.position);
    const bool is_at_hero = actor.body().grown(1).overlaps(world.hero().body());
    if (!actor.solid || is_at_hero || !luck.percent(6)) return;
    head_for(actor,
             actor.foot() + step_toward(all_facings[luck.between(0, 3)]) * ticks_of_sidestep);
    actor.first_axis = Axis::both;
    actor.timer = ticks_of_sidestep;
}

}  // namespace

void chase(World& world, ActorIndex index, Fixed speed) {
    Actor& actor = world.actor(index);
    // A goal that another behaviour left is not worth finishing.
    const bool is_astray = actor.first_axis == Axis::both && actor.timer > ticks_of_sidestep;
    if (actor.timer == 0 || actor.foot() == actor.goal || is_astray) decide(world, index);
    if (actor.motion != Motion::free) return;
    --actor.timer;
    actor.take_pose(Pose::walk, world.clock);
    if (actor.first_axis == Axis::both) {
        walk_to_goal(world, index, speed);
    } else if (!follow_leg(world, index, speed)) {
        actor.timer = std::min(actor.timer, ticks_of_dash);
        maybe_sidestep(world, actor);
    }
}

}  // namespace lintel
