#include "script/stdlib/stdlib.hpp"

namespace lintel {
namespace {

/// For going from `first` to `last`, of which a table need hold nothing.
void charge_for_range(lua_State* lua, lua_Integer first, lua_Integer last) {
    const double count = static_cast<double>(last) - static_cast<double>(first);
    if (count > 16) charge(lua, static_cast<std::int64_t>(std::min<double>(count, Budget::steps)));
}

/// The guard must see the length that the library will, which a `__len` could not promise.
lua_Integer length_of_list(lua_State* lua) {
    luaL_checktype(lua, 1, LUA_TTABLE);
    if (luaL_getmetafield(lua, 1, "__len") != LUA_TNIL)
        raise(lua, "a table with __len cannot be shifted; use a plain list");
    return static_cast<lua_Integer>(lua_rawlen(lua, 1));
}

int guarded_insert(lua_State* lua) {
    if (lua_gettop(lua) == 3) charge_for_range(lua, luaL_checkinteger(lua, 2), length_of_list(lua));
    return call_guarded(lua);
}

int guarded_remove(lua_State* lua) {
    if (!lua_isnoneornil(lua, 2))
        charge_for_range(lua, luaL_checkinteger(lua, 2), length_of_list(lua));
    return call_guarded(lua);
}

int guarded_move(lua_State* lua) {
    charge_for_range(lua, luaL_checkinteger(lua, 2), luaL_checkinteger(lua, 3));
    return call_guarded(lua);
}

int guarded_concat(lua_State* lua) {
    luaL_checktype(lua, 1, LUA_TTABLE);
    lua_settop(lua, 4);
    const lua_Integer last = lua_isnil(lua, 4) ? luaL_len(lua, 1) : luaL_checkinteger(lua, 4);
    lua_pushinteger(lua, last);
    lua_replace(lua, 4);
    charge_for_range(lua, luaL_optinteger(lua, 3, 1), last);
    return call_guarded(lua);
}

}  // namespace

void guard_tables(lua_State* lua) {
    guard_function(lua, "table", "insert", guarded_insert);
    guard_function(lua, "table", "remove", guarded_remove);
    guard_function(lua, "table", "move", guarded_move);
    guard_function(lua, "table", "concat", guarded_concat);
}

}  // namespace lintel
