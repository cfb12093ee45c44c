#pragma once

#include "script/vm/host.hpp"

namespace lintel {

/// An empty Lua state, in place of any that the host had.
void make_state(Host& host);

/// Opens the library and the API, and runs the engine's own Lua: what every state needs, and then
/// these files of `lua/engine`.
void open_engine(lua_State* lua, std::initializer_list<const char*> parts);

/// Gives the engine's Lua a copy of the globals, so that a game may use any name for its own.
void seal_engine(lua_State* lua);

/// Pushes the function that `text` compiles to, or raises its error.
int push_script(lua_State* lua, std::string_view text, std::string_view name);

/// If a C++ behaviour stands for that module, pushes a chunk that returns it as a Lua function.
bool push_native_module(lua_State* lua, const std::string& module);

}  // namespace lintel
