// A table's contents as scripts see them, with no metamethod of theirs. Code that is handed a
// script's table should use these, and not `lua_rawlen` or `lua_rawget`.
#pragma once

#include <lua.hpp>

namespace lintel {

// A proxy is an empty table whose contents lie outside Lua, as those of `flags` do. Its metamethods
// are the engine's, and the standard library makes it pass for a plain table.

/// Makes the metatable on top one of proxies. `list_keys(proxy)` gives its keys, in order.
void mark_as_proxy(lua_State* lua, lua_CFunction list_keys);
bool is_proxy(lua_State* lua, int index);
/// Pushes the list of a proxy's keys. Returns false, and pushes nothing, for any other table.
bool push_proxy_keys(lua_State* lua, int index);

/// If a proxy is at `index` of the stack, puts a shallow plain copy in its place, for code that
/// reads an argument with `lua_next` or `lua_rawgeti`.
void unwrap_proxy(lua_State* lua, int index);

/// As `lua_rawget`.
inline int get_plain(lua_State* lua, int table) {
    return is_proxy(lua, table) ? lua_gettable(lua, table) : lua_rawget(lua, table);
}

/// As `lua_rawlen`: a position that has a value, or 0, and after which there is none.
///
/// A list with holes has several. Lua's choice depends on when the table was last resized, and so
/// on how its keys collided, which follows from their addresses and from a seed that is new in
/// each run. This choice depends only on what the script has done. It needs 8 free places on the
/// stack.
lua_Integer plain_length(lua_State* lua, int table);
/// As `luaL_len`, for a table.
lua_Integer length_of(lua_State* lua, int table);

}  // namespace lintel
