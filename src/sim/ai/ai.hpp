// What moves people and enemies.
#pragma once

#include "sim/world.hpp"

namespace lintel {

/// The nearest hero who has not fallen. One on the actor's own floor comes before any other.
int nearest_player(const World& world, const Actor& actor);
/// Whom an actor's turn is about: who set it moving, or else the nearest.
int player_concerned(const World& world, const Actor& actor);

/// One tick of an actor's built-in behaviours.
void behave(World& world, ActorIndex index);

// run_plans.cpp: after a walker's turn, each looks down its way once, and starts a run of the ticks
// in which that behaviour would only go on as it is going.

void plan_march(World& world, ActorIndex index, Fixed speed);
void plan_wander(World& world, ActorIndex index, Fixed speed);
void plan_chase(World& world, ActorIndex index, Fixed speed);

// Moving an actor from a script or a program, in place of its behaviours or the keys.

/// Pixels a tick.
inline constexpr int max_scripted_speed = 256;

bool can_script_move(const World& world, const Actor& actor);
/// Keeps its behaviour from running in the next tick.
void suspend_behavior(Actor& actor);
/// Gives it the walking pose, as a script moves it.
void show_walking(const World& world, Actor& actor);
/// Faces that way and moves, x first. Returns false if it was stopped short, or cannot be moved
/// now.
bool move_by_script(World& world, ActorIndex index, FixedPoint by);

// pathfinder.cpp: the way to the hero.

/// Where a chaser should go next.
struct Leg {
    Point goal;
    bool goes_x_first = true;
    std::optional<Facing> hop;  ///< If set, it hops down the ledge that way instead.
    std::uint32_t round = 0;    ///< Of the search that found it.
};

/// From `at` to the corner of the leg that an actor is on, or else to its goal.
inline Point next_straight_of_leg(const Actor& actor, Point at) {
    const Point left = actor.goal - at;
    const bool goes_across = left.y == 0 || (left.x != 0 && actor.goes_x_first);
    return goes_across ? Point{left.x, 0} : Point{0, left.y};
}

/// This tick's share of finding the way to the hero for every chaser at once: `rules.chase_budget`
/// steps, however many they are. It does nothing while none asks.
void search_paths(World& world);
/// The corners of a way for `actor` to `goal`, or to as near as it fits. Unset if there is none.
/// `spend(steps)` is told of the work as it goes.
std::optional<std::vector<Spot>> find_route(const World& world, const Actor& actor, Spot goal,
                                            const std::function<void(int)>& spend);
/// Unset until the search has come that far, or if there is no way.
std::optional<Leg> next_leg(World& world, const Actor& actor);

}  // namespace lintel
