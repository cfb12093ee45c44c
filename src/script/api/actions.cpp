#include <cmath>
#include "schema/limits.hpp"
#include "script/api/api.hpp"
#include "script/api/things.hpp"
#include "sim/ai/ai.hpp"
#include "sim/collision/collision.hpp"
#include "sim/objects/objects.hpp"
#include "sim/player/hero.hpp"

namespace lintel {
namespace {

int move_thing(lua_State* lua, World& world) {
    const auto index = actor_at(lua, 1);
    const FixedPoint by{fixed_at(lua, 2, "dx", -max_scripted_speed, max_scripted_speed),
                        fixed_at(lua, 3, "dy", -max_scripted_speed, max_scripted_speed)};
    return give(lua, index && move_by_script(world, *index, by));
}

int step_thing_toward(lua_State* lua, World& world) {
    const auto index = actor_at(lua, 1);
    int next = 2;
    const Point goal = take_place(lua, next);
    const auto stated =
        lua_isnoneornil(lua, next)
            ? std::nullopt
            : std::optional(fixed_at(lua, next, "the speed", 0, max_scripted_speed));
    if (!index || !can_script_move(world, world.actors[*index]))
        return give(lua, false, !index || world.actors[*index].hidden);
    Actor& actor = world.actors[*index];
    const Fixed speed =
        stated.value_or(world.actors.properties(*index).speed.value_or(Fixed::pixels(1)));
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
    return give(lua, has_arrived, is_blocked && !has_arrived);
}

void face_thing(lua_State* lua, World& world) {
    const auto index = actor_at(lua, 1);
    const Point place = place_at(lua, 2);
    if (!index || place == world.actors[*index].foot()) return;
    world.actors[*index].facing = facing_toward(place - world.actors[*index].foot());
}

int distance_from_thing(lua_State* lua, World& world) {
    const auto index = actor_at(lua, 1);
    const Point place = place_at(lua, 2);
    if (!index) return give(lua, HUGE_VAL);
    const Point foot = world.actors.position_of(*index).floor();
    return give(lua, std::sqrt(static_cast<double>(squared_distance(foot, place))));
}

void place_thing(lua_State* lua, World& world) {
    const auto index = actor_at(lua, 1);
    const auto [x, y, z] = spot_at(lua, 2, index ? world.actors.peek(*index).z : 0);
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

    const bool was_hidden = actor.hidden;
    world.actors.set_hidden(*index, true);
    actor.position = FixedPoint::pixels(foot);
    actor.z = z;
    world.actors.set_hidden(*index, was_hidden);
}

int hurt_thing(lua_State* lua, World& world) {
    const auto index = actor_at(lua, 1);
    const int damage = integer_at(lua, 2, "the damage", 1, limits::health);
    if (!index || world.actors[*index].hidden) return give(lua, false);
    const Actor& victim = world.actors[*index];
    Actor source = victim;
    source.position = FixedPoint::pixels(
        lua_isnoneornil(lua, 3) ? victim.foot() + step_toward(victim.facing) : place_at(lua, 3));
    const int health = victim.health;
    if (victim.kind == ActorKind::hero) {
        const int cutscenes = std::exchange(world.scene.cutscenes, 0);
        hurt_hero(world, world.player_of(victim), damage,
                  Heading::toward(victim.foot() - source.foot()), world.rules().hurt.normal);
        world.scene.cutscenes = cutscenes;
    } else if (victim.is(trait::creature) && victim.motion != Motion::hopping) {
        hurt_creature(
            world, *index, source,
            {.weapon = Weapon::script, .damage = damage, .reaction = world.rules().enemy.light});
    }
    return give(lua, victim.health < health);
}

int shoot_from_thing(lua_State* lua, World& world) {
    const auto index = actor_at(lua, 1);
    const ItemId item = item_at(lua, 2);
    if (!index) return 0;
    const Actor& owner = world.actors[*index];
    const Heading heading = lua_isnoneornil(lua, 3)
                                ? Heading::of(owner.facing)
                                : Heading::toward(place_at(lua, 3) - owner.foot());
    make_room_for_actor(lua);
    const auto id = launch(world, owner, item, heading);
    world.actors.flush();
    return id ? give_thing(lua, *world.actors.find(*id)) : 0;
}

void remove_thing(lua_State* lua, World& world) {
    const auto index = actor_at(lua, 1);
    if (!index) return;
    const Actor& actor = world.actors[*index];
    if (actor.kind == ActorKind::hero)
        raise(lua, "the hero cannot be removed; set his health to 0, or his sprite to nil");
    lua_settop(lua, 1);
    keep_last_spot(lua, {actor.foot().x, actor.foot().y, actor.z});
    world.level.wires_changed = true;
    world.actors.despawn(*index);
}

void suspend_thing(lua_State* lua, World& world) {
    const auto index = actor_at(lua, 1);
    if (!index || !can_script_move(world, world.actors[*index])) return;
    Actor& actor = world.actors[*index];
    suspend_behavior(actor);
    if (actor.pose == Pose::walk) actor.set_pose(Pose::idle, world.clock);
}

/// (thing) -> whether it can act; nothing if it is gone.
int is_thing_free(lua_State* lua, World& world) {
    const auto index = actor_at(lua, 1);
    return index ? give(lua, can_script_move(world, world.actors.peek(*index))) : 0;
}

}  // namespace

void open_actions(lua_State* lua) {
    add_engine_functions(lua,
                         {{"move", bound<move_thing>},
                          {"step_toward", bound<step_thing_toward>},
                          {"face", bound<face_thing>},
                          {"distance", bound<distance_from_thing>},
                          {"place", bound<place_thing>},
                          {"hurt", bound<hurt_thing>},
                          {"shoot", bound<shoot_from_thing>},
                          {"remove", bound<remove_thing>}},
                         "members");
    add_engine_functions(lua,
                         {{"is_free", bound<is_thing_free>}, {"restrain", bound<suspend_thing>}});
}

}  // namespace lintel
