#pragma once

#include "script/api/api.hpp"

namespace lintel {

// A "thing" is the Lua table that stands for an actor. An actor or a marker always has the same
// table, in which a script may keep fields of its own.

int push_thing(lua_State* lua, ActorIndex index);
int push_thing(lua_State* lua, const Event::Subject& actor);
int push_marker(lua_State* lua, std::size_t index);

bool is_thing(lua_State* lua, int index);
/// Unset if it is gone. Raises an error if it is no thing.
std::optional<ActorIndex> actor_at(lua_State* lua, int index);
/// Only raises that error.
inline void check_thing(lua_State* lua, int index) {
    if (!is_thing(lua, index)) actor_at(lua, index);
}

/// Lets the table on top go on telling where its actor was.
inline void keep_last_spot(lua_State* lua, Spot spot) {
    set_fields(lua, "x", spot.x, "y", spot.y, "z", spot.z);
}

/// Ends a hop, or its being carried.
inline void set_down(Actor& actor) {
    if (actor.motion != Motion::hopping && actor.motion != Motion::carried) return;
    actor.motion = actor.kind == ActorKind::shot ? Motion::flying : Motion::free;
    actor.altitude = actor.climb = {};
}

/// Raises an error if scripts have made too many.
void make_room_for_actor(lua_State* lua);

/// Gives an actor its own copy of its properties, once `change` has changed them.
template <typename Change>
void change_properties(lua_State* lua, ActorIndex index, Change change) {
    World& world = world_of(lua);
    ActorProperties properties = world.actors.properties(index);
    change(properties);
    if (properties == world.actors.properties(index)) return;
    charge(lua, 64);
    const auto id = world.actors.add_properties(properties);
    if (!id) raise(lua, "too many things on this map differ in speed or damage; use fewer values");
    world.actors[index].properties = *id;
}

}  // namespace lintel
