// The library's functions that would ask Lua for a table's length, or see through a proxy.
#include "script/stdlib/stdlib.hpp"
#include "script/vm/tables.hpp"

namespace lintel {
namespace {

/// Charges for a loop from `first` to `last`, which is slow even over an empty table.
void charge_for_range(lua_State* lua, lua_Integer first, lua_Integer last) {
    const double count = static_cast<double>(last) - static_cast<double>(first);
    if (count > 16) charge(lua, static_cast<std::int64_t>(std::min<double>(count, Budget::steps)));
}

lua_Integer length_of_list(lua_State* lua) {
    luaL_checktype(lua, 1, LUA_TTABLE);
    return length_of(lua, 1);
}

void copy_in_list(lua_State* lua, lua_Integer from, lua_Integer to) {
    lua_geti(lua, 1, from);
    lua_seti(lua, 1, to);
}

int insert_in_list(lua_State* lua) {
    const lua_Integer last = length_of_list(lua);
    const lua_Integer end = luaL_intop(+, last, 1);
    const int arguments = lua_gettop(lua);
    if (arguments != 2 && arguments != 3) raise(lua, "wrong number of arguments to 'insert'");
    const lua_Integer place = arguments == 3 ? luaL_checkinteger(lua, 2) : end;
    luaL_argcheck(lua, arguments == 2 || (place >= 1 && place <= end), 2, "position out of bounds");
    charge_for_range(lua, place, end);
    for (lua_Integer at = end; at > place; --at) copy_in_list(lua, at - 1, at);
    lua_seti(lua, 1, place);
    return 0;
}

int remove_from_list(lua_State* lua) {
    const lua_Integer last = length_of_list(lua);
    lua_Integer place = luaL_optinteger(lua, 2, last);
    luaL_argcheck(lua, place == last || (place >= 1 && place - 1 <= last), 2,
                  "position out of bounds");
    charge_for_range(lua, place, last);
    lua_geti(lua, 1, place);
    for (; place < last; ++place) copy_in_list(lua, place + 1, place);
    lua_pushnil(lua);
    lua_seti(lua, 1, place);
    return 1;
}

/// For a function whose last two arguments are optional, and give a range of the list.
template <int last_argument>
int with_range_of_list(lua_State* lua) {
    luaL_checktype(lua, 1, LUA_TTABLE);
    lua_settop(lua, last_argument);
    const lua_Integer last =
        lua_isnil(lua, last_argument) ? length_of(lua, 1) : luaL_checkinteger(lua, last_argument);
    lua_pushinteger(lua, last);
    lua_replace(lua, last_argument);
    charge_for_range(lua, luaL_optinteger(lua, last_argument - 1, 1), last);
    return call_original(lua);
}

void guard_raw_access(lua_State* state) {
    guard(state, "rawlen", [](lua_State* lua) {
        return lua_istable(lua, 1) ? push(lua, plain_length(lua, 1)) : call_original(lua);
    });
    guard(state, "rawget", [](lua_State* lua) {
        if (lua_gettop(lua) < 2 || !is_proxy(lua, 1)) return call_original(lua);
        lua_settop(lua, 2);
        lua_gettable(lua, 1);
        return 1;
    });
    guard(state, "rawset", [](lua_State* lua) {
        if (lua_gettop(lua) < 3 || !is_proxy(lua, 1)) return call_original(lua);
        lua_settop(lua, 3);
        lua_settable(lua, 1);
        return 1;
    });
    guard(state, "getmetatable", [](lua_State* lua) {
        return is_proxy(lua, 1) ? push(lua, Value{}) : call_original(lua);
    });
}

}  // namespace

void replace_lists(lua_State* state) {
    guard_raw_access(state);
    define(state, "table.insert", insert_in_list);
    define(state, "table.remove", remove_from_list);
    guard(state, "table.concat", with_range_of_list<4>);
    guard(state, "table.unpack", with_range_of_list<3>);
    guard(state, "table.move", [](lua_State* lua) {
        charge_for_range(lua, luaL_checkinteger(lua, 2), luaL_checkinteger(lua, 3));
        return call_original(lua);
    });
}

}  // namespace lintel
