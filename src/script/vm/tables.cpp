#include "script/vm/tables.hpp"

#include <algorithm>
#include "script/vm/host.hpp"

namespace lintel {
namespace {

/// Only its address counts, as a key of a metatable.
const char proxy_key = 0;

/// A list that is shorter ends at its last value, so that `{ nil, "why" }` has the length that
/// it has in Lua.
constexpr lua_Integer short_list = 8;

/// Searches out from `guess`, so it takes two looks for a list that has not changed. It is 0 if
/// the list is short.
template <typename Has>
lua_Integer end_of_long_list(lua_Integer guess, Has has) {
    lua_Integer low = std::max(guess, short_list);
    lua_Integer high = low;
    if (has(low)) {
        lua_Integer step = 1;
        for (; step <= LUA_MAXINTEGER - low && has(low + step); step *= 2) low += step;
        high = low + std::min(step, LUA_MAXINTEGER - low);
        if (high == LUA_MAXINTEGER && has(high)) return high;
    } else if (low > short_list && has(low - 1)) {
        return low - 1;
    } else if (low > short_list && has(short_list)) {
        low = short_list;
    } else {
        return 0;
    }
    while (high - low > 1) {
        const lua_Integer middle = low + (high - low) / 2;
        (has(middle) ? low : high) = middle;
    }
    return low;
}

template <int (*get)(lua_State*, int, lua_Integer)>
lua_Integer end_of_list(lua_State* lua, int table) {
    const auto has = [&](lua_Integer place) {
        const int type = get(lua, table, place);
        lua_pop(lua, 1);
        return type != LUA_TNIL;
    };
    const void* block = lua_topointer(lua, table);
    lua_Integer length = end_of_long_list(Arena::note_of(block), has);
    Arena::set_note(block,
                    static_cast<std::uint32_t>(std::min<lua_Integer>(length, Arena::max_note)));
    if (length > 0) return length;
    // One pop for them all halves the time.
    const int top = lua_gettop(lua);
    table = table < 0 ? lua_absindex(lua, table) : table;
    for (length = short_list - 1; length > 0 && get(lua, table, length) == LUA_TNIL;) --length;
    lua_settop(lua, top);
    return length;
}

}  // namespace

void mark_as_proxy(lua_State* lua, lua_CFunction list_keys) {
    lua_pushcfunction(lua, list_keys);
    lua_rawsetp(lua, -2, &proxy_key);
}

bool is_proxy(lua_State* lua, int index) {
    if (lua_getmetatable(lua, index) == 0) return false;
    const bool is_marked = lua_rawgetp(lua, -1, &proxy_key) != LUA_TNIL;
    lua_pop(lua, 2);
    return is_marked;
}

bool push_proxy_keys(lua_State* lua, int index) {
    if (!is_proxy(lua, index)) return false;
    index = lua_absindex(lua, index);
    lua_getmetatable(lua, index);
    lua_rawgetp(lua, -1, &proxy_key);
    lua_remove(lua, -2);
    lua_pushvalue(lua, index);
    lua_call(lua, 1, 1);
    return true;
}

void unwrap_proxy(lua_State* lua, int index) {
    index = lua_absindex(lua, index);
    luaL_checkstack(lua, 4, nullptr);
    if (!push_proxy_keys(lua, index)) return;
    lua_newtable(lua);
    lua_Integer count = 0;
    for (; lua_rawgeti(lua, -2, count + 1) != LUA_TNIL; ++count) {
        lua_pushvalue(lua, -1);
        lua_gettable(lua, index);
        lua_rawset(lua, -3);
    }
    lua_copy(lua, -2, index);
    lua_pop(lua, 3);
    charge(lua, 4 * count);
}

lua_Integer plain_length(lua_State* lua, int table) {
    return is_proxy(lua, table) ? end_of_list<lua_geti>(lua, table)
                                : end_of_list<lua_rawgeti>(lua, table);
}

lua_Integer length_of(lua_State* lua, int table) {
    if (luaL_getmetafield(lua, table, "__len") == LUA_TNIL)
        return end_of_list<lua_rawgeti>(lua, table);
    lua_pop(lua, 1);
    return luaL_len(lua, table);
}

}  // namespace lintel
