// A thing's fields that change only how it is drawn, for the table in things.cpp.
#pragma once

#include "script/api/api.hpp"

namespace lintel {

// Each `set` finds the new value at index 3, as `__newindex` does.

int get_colour(lua_State* lua, const World& world, ActorIndex index);
void set_colour(lua_State* lua, World& world, ActorIndex index);
int get_light_colour(lua_State* lua, const World& world, ActorIndex index);
void set_light_colour(lua_State* lua, World& world, ActorIndex index);
int get_scale(lua_State* lua, const World& world, ActorIndex index);
void set_scale(lua_State* lua, World& world, ActorIndex index);
int get_rotation(lua_State* lua, const World& world, ActorIndex index);
void set_rotation(lua_State* lua, World& world, ActorIndex index);

/// In the units of a `Transform`. Nil is no change.
std::uint16_t scale_at(lua_State* lua, int index);
int degrees_at(lua_State* lua, int index, std::string_view what);

/// Defines `flash`, `map.particles` and the tint.
void open_looks(lua_State* state);

}  // namespace lintel
