// The fields of things that only the hero or only shots have, and those that they have otherwise.
#pragma once

#include "script/api/things.hpp"

namespace lintel {

inline constexpr int new_value = 3;  ///< Where a setter finds it on the stack.

// hero.cpp
int get_state(lua_State* lua, const World& world, ActorIndex index);
int get_player_number(lua_State* lua, const World& world, ActorIndex index);
int get_verbs(lua_State* lua, const World& world, ActorIndex index);
/// Saves keep his abilities, so none may be taken between granting one and ending it.
void set_abilities(World& world, Player& player, const Abilities& abilities);

// combat.cpp
int get_hurt_box(lua_State* lua, const World& world, ActorIndex index);
void set_hurt_box(lua_State* lua, World& world, ActorIndex index);
int get_angle(lua_State* lua, const World& world, ActorIndex index);
void set_angle(lua_State* lua, World& world, ActorIndex index);
int get_hostile(lua_State* lua, const World& world, ActorIndex index);
void set_hostile(lua_State* lua, World& world, ActorIndex index);
int get_pierces(lua_State* lua, const World& world, ActorIndex index);
void set_pierces(lua_State* lua, World& world, ActorIndex index);
/// Brings a shot's velocity in line with its speed.
void keep_course(World& world, Actor& shot);

}  // namespace lintel
