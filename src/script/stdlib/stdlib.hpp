#pragma once

#include "script/vm/host.hpp"

namespace lintel {

/// Lua's own library, less what reaches outside, and with whatever could differ between runs or run
/// without end replaced.
void open_library(lua_State* lua);

void replace_traversal(lua_State* lua);
void replace_numbers(lua_State* lua);
void replace_searches(lua_State* lua);
void guard_tables(lua_State* lua);

/// The `__pow` of booleans.
int half_of_power(lua_State* lua);

/// Pushes a value as text, with no address in it.
std::string_view push_as_text(lua_State* lua, int index);

}  // namespace lintel
