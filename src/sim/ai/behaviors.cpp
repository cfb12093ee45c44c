#include "sim/ai/ai.hpp"
#include "sim/collision/collision.hpp"
#include "sim/objects/objects.hpp"

namespace lintel {
namespace {

constexpr Fixed march_speed = Fixed::pixels(1);
constexpr Fixed wander_speed{Fixed::one / 2};
constexpr Fixed running_speed{Fixed::one * 3 / 4};
constexpr int sight_to_flee = 64;
constexpr int sight_to_shoot = 128;

// Ticks that a wanderer spends on each walk or rest.
constexpr int min_wander_ticks = 32;
constexpr int max_wander_ticks = 96;

Fixed speed_of(const World& world, ActorIndex index, Fixed default_speed) {
    const std::optional<Fixed>& stated = world.actors.properties(index).speed;
    return stated ? *stated : world.scaled(default_speed);
}

bool walk(World& world, ActorIndex index, Fixed default_speed) {
    const Actor& actor = world.actors[index];
    const Fixed speed = speed_of(world, index, default_speed) * speed_factor_of(world, actor);
    return advance(world, index, actor.facing, speed) || try_hop(world, index, actor.facing);
}

void march(World& world, ActorIndex index) {
    Actor& actor = world.actors[index];
    actor.set_pose(Pose::walk, world.clock);
    if (!walk(world, index, march_speed)) actor.facing = clockwise(actor.facing);
}

/// Walks and rests by turns. Its pose tells which it is doing.
void wander(World& world, ActorIndex index) {
    Actor& actor = world.actors[index];
    if (actor.think_ticks == 0) {
        Random rng = rng_at(world, actor.position);
        actor.think_ticks =
            static_cast<std::uint16_t>(rng.between(min_wander_ticks, max_wander_ticks));
        actor.set_pose(actor.pose == Pose::idle ? Pose::walk : Pose::idle, world.clock);
        if (actor.pose == Pose::walk) {
            // The first open way, clockwise from a random one.
            Facing& way = actor.facing = all_facings[rng.between(0, 3)];
            for (int turns = 0; turns < 4 && reach_of(world, actor, way, 1).pixels == 0; ++turns)
                way = clockwise(way);
        }
    }
    --actor.think_ticks;
    if (actor.pose == Pose::walk && !walk(world, index, wander_speed)) actor.think_ticks = 0;
}

void patrol(World& world, ActorIndex index) {
    Actor& actor = world.actors[index];
    const ActorProperties& properties = world.actors.properties(index);
    if (actor.goal != properties.path[actor.waypoint]) {
        head_for(actor, properties.path[actor.waypoint]);
        actor.think_ticks = 0;
    }
    actor.set_pose(actor.think_ticks > 0 ? Pose::idle : Pose::walk, world.clock);
    if (actor.think_ticks > 0) {
        --actor.think_ticks;
        return;
    }
    if (actor.goal != actor.origin) actor.facing = facing_toward(actor.goal - actor.origin);
    const bool is_stuck = !walk_to_goal(world, index, speed_of(world, index, wander_speed)) &&
                          !try_hop(world, index, actor.facing);
    if (is_stuck) actor.goes_backward = !actor.goes_backward;
    if (is_stuck || actor.foot() == actor.goal) take_next_point(actor, properties);
    if (is_stuck) actor.think_ticks = min_wander_ticks;
}

void flee(World& world, ActorIndex index) {
    Actor& actor = world.actors[index];
    const Point away = actor.foot() - world.hero().foot();
    const Point line = away == Point{} ? step_toward(actor.facing) : away;
    const int beyond_any_step = world.scaled(64);
    head_for(actor, actor.foot() + Point{sign_of(line.x), sign_of(line.y)} * beyond_any_step);
    actor.facing = facing_toward(line);
    actor.set_pose(Pose::walk, world.clock);
    if (!walk_to_goal(world, index, speed_of(world, index, running_speed)))
        try_hop(world, index, actor.facing);
}

/// On any floor.
bool is_within(const World& world, const Actor& actor, int sight) {
    return squared_distance(actor.foot(), world.hero().foot()) <= std::int64_t{sight} * sight;
}

/// It takes a full reload to aim, so that the hero is not shot as he comes into sight.
void shoot(World& world, ActorIndex index) {
    Actor& actor = world.actors[index];
    const ActorProperties& properties = world.actors.properties(index);
    const Point aim = world.hero().foot() - actor.foot();
    if (actor.behavior == Behavior::shoot) actor.facing = facing_toward(aim);
    if (++actor.time_aiming < properties.reload) return;
    actor.time_aiming = 0;
    launch(world, actor, properties.shot, Heading::toward(aim));
}

constexpr int farthest_dash = 128;
constexpr std::uint16_t ticks_of_dash = 8;
constexpr std::uint16_t ticks_to_reach_waypoint = 96;
constexpr std::uint16_t ticks_of_sidestep = 16;

bool has_clear_line(const World& world, const Actor& actor) {
    const Map& map = world.map();
    const Rect span = actor.footing().united(world.hero().footing());
    return actor.z == world.hero().z &&
           std::max(span.width(), span.height()) <= world.scaled(farthest_dash) &&
           !map.floors[actor.z].blocks(span) &&
           (actor.flies || !(has_hazard(map, span, actor.z) || has_one_way(map, span, actor.z))) &&
           !body_in_the_way(world, actor, span, Obstacles::resting);
}

/// Whether the way is open to the current hero, or else to another, who then becomes current.
bool finds_clear_line(World& world, const Actor& actor) {
    if (has_clear_line(world, actor)) return true;
    if (!world.has_party()) return false;
    const int nearest = world.current;
    for (const Player& player : world.party()) {
        world.current = player.number;
        if (player.number != nearest && world.hero().health > 0 && has_clear_line(world, actor))
            return true;
    }
    world.current = nearest;
    return false;
}

void choose_goal(World& world, ActorIndex index) {
    Actor& actor = world.actors[index];
    const auto leg = finds_clear_line(world, actor) ? std::nullopt : next_leg(world, actor);
    if (leg && leg->hop && try_hop(world, index, *leg->hop)) return;
    const bool follows = leg && leg->goal != actor.foot();
    actor.turns_corner = follows;
    actor.goes_x_first = follows && leg->goes_x_first;
    actor.think_ticks = follows ? ticks_to_reach_waypoint : ticks_of_dash;
    head_for(actor, follows ? leg->goal : world.hero().foot());
}

bool follow_leg(World& world, ActorIndex index, Fixed speed) {
    Actor& actor = world.actors[index];
    return step_toward_goal(
        actor, speed * speed_factor_of(world, actor),
        [&](Point at) {
            const Point straight = next_straight_of_leg(actor, at);
            return Point{sign_of(straight.x), sign_of(straight.y)};
        },
        [&](Point step) { return !advance(world, index, FixedPoint::pixels(step)).any(); });
}

/// Two solid chasers can each stand in the other's way for ever, unless one gives ground.
void maybe_sidestep(World& world, Actor& actor) {
    Random rng = rng_at(world, actor.position);
    const bool is_at_hero = actor.body().grown(1).overlaps(world.hero().body());
    if (!actor.solid || is_at_hero || !rng.percent(6)) return;
    head_for(actor, actor.foot() + step_toward(all_facings[rng.between(0, 3)]) *
                                       world.scaled(int{ticks_of_sidestep}));
    actor.turns_corner = false;
    actor.think_ticks = ticks_of_sidestep;
}

/// Goes straight at the hero where the way is open, and else as the path search says.
void chase(World& world, ActorIndex index, Fixed speed) {
    Actor& actor = world.actors[index];
    // A follower that the hero is squeezing past must not walk on into him.
    if (actor.solid && world.hero().solid && actor.z == world.hero().z &&
        actor.body().overlaps(world.hero().body()))
        return actor.set_pose(Pose::idle, world.clock);
    // A goal that another behaviour left is not worth finishing.
    const bool has_stale_goal = !actor.turns_corner && actor.think_ticks > ticks_of_sidestep;
    if (actor.think_ticks == 0 || actor.foot() == actor.goal || has_stale_goal)
        choose_goal(world, index);
    if (actor.motion != Motion::free) return;
    --actor.think_ticks;
    actor.set_pose(Pose::walk, world.clock);
    if (!actor.turns_corner) {
        walk_to_goal(world, index, speed);
    } else if (!follow_leg(world, index, speed)) {
        actor.think_ticks = std::min(actor.think_ticks, ticks_of_dash);
        maybe_sidestep(world, actor);
    }
}

/// Unlike a walker, he goes onto any terrain. He is turned only if he has no keys to turn him.
bool push_hero(World& world, ActorIndex index, FixedPoint by) {
    Actor& hero = world.actors[index];
    const std::uint8_t led_ticks = hero.scripted_ticks;
    hero.scripted_ticks = 0;
    const bool is_free = !advance(world, index, by).any();
    hero.scripted_ticks = led_ticks & 3U;
    if (world.scene.cutscenes == 0) return is_free;
    suspend_behavior(hero);
    show_walking(world, hero);
    hero.facing = facing_toward({by.x.raw, by.y.raw});
    return is_free;
}

}  // namespace

int nearest_player(const World& world, const Actor& actor) {
    const auto rank_of = [&](const Player& player) {
        const Actor& hero = world.hero(player);
        return std::tuple(hero.health == 0, !are_level(world.map(), actor, hero),
                          squared_distance(hero.foot(), actor.foot()));
    };
    const Player* best = &world.players.front();
    for (const Player& player : world.party()) {
        if (&player != best && rank_of(player) < rank_of(*best)) best = &player;
    }
    return best->number;
}

int player_concerned(const World& world, const Actor& actor) {
    const bool is_set_moving = actor.motion != Motion::free || actor.kind == ActorKind::bomb;
    return is_set_moving && !actor.is_hostile ? actor.player : nearest_player(world, actor);
}

void behave(World& world, ActorIndex index) {
    Actor& actor = world.actors[index];
    const Behavior set = actor.behavior;
    if (set == Behavior::march) {
        march(world, index);
        return plan_march(world, index, speed_of(world, index, march_speed));
    }
    if (set == Behavior::wander) {
        wander(world, index);
        return plan_wander(world, index, speed_of(world, index, wander_speed));
    }
    if (set == Behavior::stand) return;

    const ActorProperties& properties = world.actors.properties(index);
    const auto sees_hero = [&](int default_sight) {
        return is_within(world, actor, properties.sight.value_or(world.scaled(default_sight))) &&
               are_level(world.map(), actor, world.hero());
    };
    if (has(set, Behavior::shoot) && sees_hero(sight_to_shoot) && world.hero().health != 0 &&
        !is_in_other_room(world, actor))
        shoot(world, index);
    if (has(set, Behavior::flee) && sees_hero(sight_to_flee)) return flee(world, index);
    if (has(set, Behavior::chase) &&
        (!properties.sight || is_within(world, actor, *properties.sight))) {
        const Fixed speed = speed_of(world, index, running_speed);
        chase(world, index, speed);
        if (set == Behavior::chase && !properties.sight) plan_chase(world, index, speed);
        return;
    }
    if (has(set, Behavior::patrol) && !properties.path.empty()) return patrol(world, index);
    if (has(set, Behavior::wander)) return wander(world, index);
    if (has(set, Behavior::march)) return march(world, index);
    actor.set_pose(Pose::idle, world.clock);
}

bool can_script_move(const World& world, const Actor& actor) {
    if (actor.kind != ActorKind::hero) return actor.motion == Motion::free && !actor.hidden;
    return world.player_of(actor).state_allows(allows::scripted_moves);
}

void suspend_behavior(Actor& actor) {
    actor.scripted_ticks = 2;
}

void show_walking(const World& world, Actor& actor) {
    if (actor.is(trait::creature) && (actor.kind != ActorKind::hero || actor.pose == Pose::idle))
        actor.set_pose(Pose::walk, world.clock);
}

bool move_by_script(World& world, ActorIndex index, FixedPoint by) {
    Actor& actor = world.actors[index];
    if (!can_script_move(world, actor)) return false;
    if (by == FixedPoint{}) return true;
    if (actor.kind == ActorKind::hero) return push_hero(world, index, by);
    suspend_behavior(actor);
    show_walking(world, actor);
    actor.facing = facing_toward({by.x.raw, by.y.raw});
    return !advance(world, index, by).any();
}

}  // namespace lintel
