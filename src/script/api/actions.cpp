#include <cmath>
#include "script/api/things.hpp"
#include "sim/ai/ai.hpp"
#include "sim/objects/objects.hpp"
#include "sim/player/hero.hpp"

namespace lintel {
namespace {

// Reading a place may run a script's `__index`, which may spawn or remove things. So a method
// looks its actor up only after that.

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
    const Fixed speed = stated.value_or(
        world.actors.properties(*index).speed.value_or(world.scaled(Fixed::pixels(1))));
    bool is_blocked = speed.raw == 0;
    if (actor.foot() != goal) {
        if (actor.goal != goal || actor.scripted_ticks == 0) head_for(actor, goal);
        suspend_behavior(actor);
        show_walking(world, actor);
        is_blocked |= !walk_to_goal(world, *index, speed) &&
                      (actor.kind == ActorKind::hero || !try_hop(world, *index, actor.facing));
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

int hurt_thing(lua_State* lua, World& world) {
    const bool exists = actor_at(lua, 1).has_value();
    const int damage = integer_at(lua, 2, "the damage", 1, limits::health);
    const auto from = exists ? optional_place_at(lua, 3) : std::nullopt;
    const auto index = actor_at(lua, 1);
    if (!index || world.actors[*index].hidden) return push(lua, false);
    const Actor& victim = world.actors[*index];
    Actor source = victim;
    source.position = FixedPoint::pixels(from.value_or(victim.foot() + step_toward(victim.facing)));
    const int health = victim.health;
    if (victim.kind == ActorKind::hero) {
        // A cutscene protects the hero from everything but scripts.
        const int cutscenes = std::exchange(world.scene.cutscenes, 0);
        hurt_hero(world, world.player_of(victim), damage,
                  Heading::toward(victim.foot() - source.foot()), world.rules().hurt.normal);
        world.scene.cutscenes = cutscenes;
    } else if (victim.is(trait::creature) && victim.motion != Motion::hopping) {
        hurt_creature(
            world, *index, source,
            {.weapon = Weapon::script, .damage = damage, .reaction = world.rules().enemy.light});
    }
    return push(lua, victim.health < health);
}

int shoot_from_thing(lua_State* lua, World& world) {
    const bool exists = actor_at(lua, 1).has_value();
    const ItemId item = item_at(lua, 2);
    const auto target = exists ? optional_place_at(lua, 3) : std::nullopt;
    const auto index = actor_at(lua, 1);
    if (!index) return 0;
    const Actor& owner = world.actors[*index];
    const Heading heading =
        target ? Heading::toward(*target - owner.foot()) : Heading::of(owner.facing);
    make_room_for_actor(lua);
    const auto id = launch(world, owner, item, heading);
    world.actors.flush();
    return id ? push_thing(lua, *world.actors.find(*id)) : 0;
}

}  // namespace

void open_actions(lua_State* state) {
    define(state, "members.step_toward", bound<step_thing_toward>);
    define(state, "members.place", bound<place_thing>);
    define(state, "members.hurt", bound<hurt_thing>);
    define(state, "members.shoot", bound<shoot_from_thing>);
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
        const Point foot = world.actors.position_of(*index).floor();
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
        return push(lua, !waits && can_script_move(world, world.actors.peek(*index)));
    });
}

}  // namespace lintel
