#include <cmath>
#include "script/api/things.hpp"
#include "sim/ai/ai.hpp"
#include "sim/objects/objects.hpp"
#include "sim/player/hero.hpp"

namespace lintel {
namespace {

// Reading a place may run a script's `__index`, which may spawn or remove things. So a method
// looks its actor up only after that.

/// Whether all the hazards within a step of the hero are water that he can swim in.
bool can_wade_on(const World& world, const Player& player, Fixed speed) {
    const Actor& hero = world.hero(player);
    bool can = world.can_swim(player);
    world.map().terrain.for_each_in(
        hero.z, hero.footing().grown(limits::factor * speed.ceil() + 2),
        [](const Ground& ground) {
            return ground.hazard != Hazard::none && ground.hazard != Hazard::swim;
        },
        [&](Patch) { can = false; });
    return can;
}

/// One step. In a cutscene he walks by himself, and keeps out of danger. Otherwise he is pulled,
/// and keeps his keys. Returns false if he is stuck.
bool lead_hero(World& world, Player& player, Point goal, Fixed speed) {
    const ActorIndex index = world.hero_index(player);
    Actor& hero = world.hero(player);
    const bool walks = world.scene.cutscenes > 0;
    const Facing facing = hero.facing;
    if (hero.goal != goal || hero.scripted_ticks == 0) head_for(hero, goal);
    hero.scripted_ticks = 0;
    if (walks && !can_wade_on(world, player, speed)) suspend_behavior(hero);
    const bool has_moved = walk_to_goal(world, index, speed);
    if (!walks) {
        hero.facing = facing;
        return has_moved;
    }
    suspend_behavior(hero);
    show_walking(world, hero);
    if (has_moved || !world.can(player, Verb::hop) || !try_hop(world, index, hero.facing))
        return has_moved;
    player.enter(HeroState::hopping);
    return true;
}

int step_thing_toward(lua_State* lua, World& world) {
    check_thing(lua, 1);
    int next = 2;
    const Point goal = take_place(lua, next);
    const auto index = actor_at(lua, 1);
    const auto stated =
        lua_isnoneornil(lua, next)
            ? std::nullopt
            : std::optional(fixed_at(lua, next, "the speed", 0, max_scripted_speed));
    if (!index || !can_script_move(world, world.actors[*index]))
        return push(lua, false, !index || world.actors[*index].hidden);
    Actor& actor = world.actors[*index];
    const bool is_hero = actor.kind == ActorKind::hero;
    const std::optional<Fixed>& own =
        is_hero ? world.player_of(actor).abilities.speed : world.actors.properties(*index).speed;
    const Fixed speed = stated.value_or(own.value_or(world.scaled(Fixed::pixels(1))));
    bool is_blocked = speed.raw == 0;
    if (actor.foot() != goal && is_hero) {
        is_blocked |= !lead_hero(world, world.player_of(actor), goal, speed);
    } else if (actor.foot() != goal) {
        if (actor.goal != goal || actor.scripted_ticks == 0) head_for(actor, goal);
        suspend_behavior(actor);
        show_walking(world, actor);
        is_blocked |= !walk_to_goal(world, *index, speed) && !try_hop(world, *index, actor.facing);
    }
    const bool has_arrived = actor.foot() == goal;
    if (has_arrived && actor.pose == Pose::walk) actor.set_pose(Pose::idle, world.clock);
    return push(lua, has_arrived, is_blocked && !has_arrived);
}

void place_thing(lua_State* lua, World& world) {
    const auto before = actor_at(lua, 1);
    const auto [x, y, z] = spot_at(lua, 2, before ? world.actors.peek(*before).z : 0);
    const auto index = actor_at(lua, 1);
    if (!index) return;
    Actor& actor = world.actors[*index];
    const Point foot{x, y};
    charge(lua, 16);
    set_down(actor);
    if (actor.kind == ActorKind::hero) {
        Player& player = world.player_of(actor);
        put_hero_at(world, player, {world.map_index(), foot, z});
        if (player.state == HeroState::hopping) resume(world, player);
        if (actor.foot() != foot)
            warn(lua,
                 "the hero was placed inside a wall or a body, and moved to the nearest free spot; "
                 "choose open ground");
        return;
    }

    // Hiding takes it out of the spatial indexes, and showing puts it back at the new place.
    const bool was_hidden = actor.hidden;
    world.actors.set_hidden(*index, true);
    actor.position = FixedPoint::pixels(foot);
    actor.z = z;
    world.actors.set_hidden(*index, was_hidden);
}

/// (thing, place) -> a list of the corners of a way there; nothing if there is none.
int plan_route(lua_State* lua, const World& world) {
    constexpr int script_steps_per_cell = 100;
    const auto before = actor_at(lua, 1);
    const Spot goal = spot_at(lua, 2, before ? world.actors.peek(*before).z : 0);
    const auto index = actor_at(lua, 1);
    if (!index) return 0;
    Actor walker = world.actors[*index];
    suspend_behavior(walker);
    const auto route = find_route(world, walker, goal,
                                  [&](int cells) { charge(lua, cells * script_steps_per_cell); });
    if (!route) return 0;
    lua_newtable(lua);
    for (const Spot spot : *route) append_table(lua, "x", spot.x, "y", spot.y, "z", spot.z);
    return 1;
}

/// (thing, x, y, z): a follower takes a step in its leader's track, whatever is there.
void tread(lua_State* lua, World& world) {
    const Spot spot = spot_at(lua, 2);
    const auto index = actor_at(lua, 1);
    if (!index) return;
    Actor& actor = world.actors[*index];
    const Point step = Point{spot.x, spot.y} - actor.foot();
    // On a diagonal it keeps any facing that fits, and so does not flicker.
    if (step != Point{} &&
        2 * extent_toward(step, actor.facing) <= extent_toward(step, facing_toward(step)))
        actor.facing = facing_toward(step);
    suspend_behavior(actor);
    show_walking(world, actor);
    actor.z = spot.z;
    world.actors.place(*index, FixedPoint::pixels({spot.x, spot.y}));
}

}  // namespace

void open_actions(lua_State* state) {
    define(state, "members.step_toward", bound<step_thing_toward>);
    define(state, "members.place", bound<place_thing>);
    define(state, "engine.plan_route", bound<plan_route>);
    define(state, "engine.tread", bound<tread>);
    define(state, "engine.is_over_hazard", [](lua_State* lua, const World& world) {
        const auto index = actor_at(lua, 1);
        return push(lua, index && ground_under(world, world.actors[*index]).hazard != Hazard::none);
    });
    define(state, "members.move", [](lua_State* lua, World& world) {
        const auto index = actor_at(lua, 1);
        const FixedPoint by{fixed_at(lua, 2, "dx", -max_scripted_speed, max_scripted_speed),
                            fixed_at(lua, 3, "dy", -max_scripted_speed, max_scripted_speed)};
        return push(lua, index && move_by_script(world, *index, by));
    });
    define(state, "members.face", [](lua_State* lua, World& world) {
        check_thing(lua, 1);
        const Point place = place_at(lua, 2);
        const auto index = actor_at(lua, 1);
        if (!index || place == world.actors[*index].foot()) return;
        world.actors[*index].facing = facing_toward(place - world.actors[*index].foot());
    });
    define(state, "members.distance", [](lua_State* lua, World& world) {
        check_thing(lua, 1);
        const Point place = place_at(lua, 2);
        const auto index = actor_at(lua, 1);
        if (!index) return push(lua, HUGE_VAL);
        const Point foot = world.actors.foot_of(*index);
        return push(lua, std::sqrt(static_cast<double>(squared_distance(foot, place))));
    });
    define(state, "members.remove", [](lua_State* lua, World& world) {
        const auto index = actor_at(lua, 1);
        if (!index) return;
        const Actor& actor = world.actors[*index];
        if (actor.kind == ActorKind::hero)
            raise(lua, "the hero cannot be removed; set his health to 0, or his sprite to nil");
        lua_settop(lua, 1);
        keep_last_spot(lua, {actor.foot().x, actor.foot().y, actor.z});
        world.level.wires_changed = true;
        world.actors.despawn(*index);
    });
    define(state, "engine.suspend", [](lua_State* lua, World& world) {
        const auto index = actor_at(lua, 1);
        if (!index || !can_script_move(world, world.actors[*index])) return;
        Actor& actor = world.actors[*index];
        suspend_behavior(actor);
        if (actor.pose == Pose::walk) actor.set_pose(Pose::idle, world.clock);
    });
    // (thing) -> whether it can act; nothing if it is gone.
    define(state, "engine.is_free", [](lua_State* lua, World& world) {
        const auto index = actor_at(lua, 1);
        if (!index) return 0;
        const bool waits = world.level.separates_rooms &&
                           waits_for_hero(world, std::as_const(world.actors)[*index]);
        const Actor& actor = world.actors.peek(*index);
        return push(lua, !waits && (can_script_move(world, actor) ||
                                    (actor.kind == ActorKind::shot && !actor.hidden)));
    });
}

}  // namespace lintel
