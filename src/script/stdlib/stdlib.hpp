#pragma once

#include "script/vm/host.hpp"

namespace lintel {

/// Lua's own library, less what reaches outside, and with whatever could differ between runs or run
/// without end replaced.
void open_library(lua_State* state);

void replace_traversal(lua_State* state);
void replace_lists(lua_State* state);
void guard_patterns(lua_State* state);
void add_stand_ins(lua_State* state);

/// Pushes a list of a table's keys, in the order of `pairs`.
void push_ordered_keys(lua_State* lua, int table);

/// Puts `wrapper` in the place of a library function, which becomes its first upvalue.
void guard(lua_State* lua, const char* path, lua_CFunction wrapper);
/// From a guard, hands the whole call on. It runs in the guard's own frame, so that its errors name
/// the function and line that the script knows.
inline int call_original(lua_State* lua) {
    return lua_tocfunction(lua, lua_upvalueindex(1))(lua);
}

template <double (*function)(double)>
int of_one_number(lua_State* lua) {
    return push(lua, function(luaL_checknumber(lua, 1)));
}

inline std::string_view string_at(lua_State* lua, int index) {
    std::size_t size = 0;
    const char* text = luaL_checklstring(lua, index, &size);
    return {text, size};
}

}  // namespace lintel
