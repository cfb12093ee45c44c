// What rewritten scripts call in place of `^` and `#`, and to count their steps; see compile.cpp.
#pragma once

#include <lua.hpp>

namespace lintel {

/// Readies a Lua state in which nothing has run. It also takes `__mode` and `__pow` from Lua, so
/// that in a script's metatable they are ordinary keys: no table of a script's is ever weak.
void open_operators(lua_State* lua);

/// Pushes three values that no script can name:
/// - `hook`. `~hook` charges for some steps, and `a ^ hook ^ b` is `a ^ b`.
/// - `ruler`. `ruler ^ x` is `#x`.
/// - A function that gives `#x` too, but nothing where that is an error.
void push_operators(lua_State* lua);

/// Pushes a table that lets go of a key which nothing else holds. Only the collector knows when, so
/// it must never be traversed.
void push_weak_table(lua_State* lua);

}  // namespace lintel
