#pragma once

#include "script/api/api.hpp"

namespace lintel {

// A "thing" is the Lua table that stands for an actor. An actor or a marker always has the same
// table, in which a script may keep fields of its own.

int push_thing(lua_State* lua, ActorIndex index);
int push_thing(lua_State* lua, const ActorMention& actor);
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

/// Whether `word` is a slip of the hand for `name`, and unlikely to be a name of the script's own.
bool is_slip_for(std::string_view word, std::string_view name);

/// A table with `x`, `y` of its top left, `width` and `height`.
Rect box_at(lua_State* lua, int index, int reach);
int push_box(lua_State* lua, Rect box);

/// Ends a hop, or its being carried.
inline void set_down(Actor& actor) {
    if (actor.motion != Motion::hopping && actor.motion != Motion::carried) return;
    actor.motion = actor.kind == ActorKind::shot ? Motion::flying : Motion::free;
    actor.altitude = actor.climb = {};
}

/// For a thing to say, on this visit.
MessageId add_message(lua_State* lua, std::string_view text);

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
    world.actors.set_properties(index, std::move(properties));
}

}  // namespace lintel
