// The parts of a Lua state that both a game's and a test's have.
#pragma once

#include "script/vm/host.hpp"

namespace lintel {

/// Opens the library and the API, runs these files of `lua/engine`, and makes the API's fields read
/// only. It leaves the files' chunks on the stack.
void open_engine(lua_State* lua, std::initializer_list<const char*> parts);
/// Gives the chunks from `first` up a copy of the globals, so that a game may use any name for its
/// own, and pops them.
void seal_engine(lua_State* lua, int first);

// modules.cpp

/// Defines `require`, and what lua/engine/base.lua needs for it.
void open_modules(lua_State* state);
/// The text of a file of src/script/lua; empty if there is none.
std::string_view built_in_script(std::string_view path);

// native_behaviors.cpp

/// Pushes a chunk that returns the C++ behaviour of that module's name. Returns false if there is
/// none.
bool push_native_behavior(lua_State* lua, std::string_view module);

}  // namespace lintel
