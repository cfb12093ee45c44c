#pragma once

#include "script/api/api.hpp"

namespace lintel {

// An actor or a marker is always the same table, in which a script may keep fields of its own.

int give_thing(lua_State* lua, ActorIndex index);
int give_thing(lua_State* lua, const Event::Subject& actor);
int give_marker(lua_State* lua, std::size_t index);

bool is_thing(lua_State* lua, int index);
/// Unset if it is gone. Raises an error if it is no thing.
std::optional<ActorIndex> actor_at(lua_State* lua, int index);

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
