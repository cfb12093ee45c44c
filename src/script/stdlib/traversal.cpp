// Lua's `pairs` and `next` follow hash order, which depends on addresses. These sort the keys.
#include "script/stdlib/stdlib.hpp"

namespace lintel {
namespace {

/// Where a key comes in a traversal: numbers from the lowest, strings by their bytes, false, true,
/// the library's functions by name, and other objects from the oldest.
struct KeyOrder {
    int kind = 0;
    double number = 0;
    std::int64_t integer = 0;  ///< Tells apart integers that one double stands for.
    std::string_view text;
    lua_Integer slot = 0;  ///< Where the key is kept meanwhile.

    bool operator<(const KeyOrder& other) const {
        return std::tie(kind, number, integer, text) <
               std::tie(other.kind, other.number, other.integer, other.text);
    }
};

/// A C function with no upvalues is no block of memory, and so has no age.
std::string_view name_of_function(lua_State* lua, int index) {
    luaL_checkstack(lua, 6, nullptr);
    const int top = lua_gettop(lua);
    std::string_view first;
    lua_pushglobaltable(lua);
    for (lua_pushnil(lua); lua_next(lua, -2) != 0; lua_pop(lua, 1)) {
        if (!lua_istable(lua, -1)) continue;
        for (lua_pushnil(lua); lua_next(lua, -2) != 0; lua_pop(lua, 1)) {
            charge(lua, 1);
            if (lua_type(lua, -2) != LUA_TSTRING || lua_rawequal(lua, -1, index) == 0) continue;
            if (first.empty() || lua_tostring(lua, -2) < first) first = lua_tostring(lua, -2);
        }
    }
    lua_settop(lua, top);
    return first;
}

KeyOrder order_of(lua_State* lua, int index) {
    index = lua_absindex(lua, index);
    const auto by_age = [](const void* block) {
        return KeyOrder{4, 0, static_cast<std::int64_t>(Arena::age_of(block))};
    };
    switch (lua_type(lua, index)) {
        case LUA_TNUMBER:
            return {0, lua_tonumber(lua, index),
                    lua_isinteger(lua, index) != 0 ? lua_tointeger(lua, index) : 0};
        case LUA_TSTRING: return {1, 0, 0, string_at(lua, index)};
        case LUA_TBOOLEAN: return {2, 0, lua_toboolean(lua, index)};
        case LUA_TTHREAD: return by_age(lua_getextraspace(lua_tothread(lua, index)));
        default: break;
    }
    if (lua_iscfunction(lua, index) != 0) {
        if (lua_getupvalue(lua, index, 1) == nullptr)
            return {3, 0, 0, name_of_function(lua, index)};
        lua_pop(lua, 1);
    }
    return by_age(lua_topointer(lua, index));
}

/// Calls `visit()` with each key of the table at 1 on top of the stack, but for the engine's own.
template <typename Visit>
void for_each_key(lua_State* lua, Visit visit) {
    std::int64_t count = 0;
    for (lua_pushnil(lua); lua_next(lua, 1) != 0; ++count) {
        lua_pop(lua, 1);
        if (!lua_islightuserdata(lua, -1)) visit();
    }
    if (count > 16) charge(lua, 2 * count);
}

/// Pushes a list of those keys, in order; with `after`, only the ones that follow it.
void push_keys(lua_State* lua, const std::optional<KeyOrder>& after) {
    std::vector<KeyOrder> keys;
    lua_newtable(lua);
    for_each_key(lua, [&] {
        KeyOrder key = order_of(lua, -1);
        if (after && !(*after < key)) return;
        key.slot = std::ssize(keys) + 1;
        keys.push_back(key);
        lua_pushvalue(lua, -1);
        lua_rawseti(lua, -3, key.slot);
    });
    if (std::is_sorted(keys.begin(), keys.end())) return;
    std::sort(keys.begin(), keys.end());
    lua_createtable(lua, static_cast<int>(keys.size()), 0);
    for (lua_Integer place = 0; place < std::ssize(keys); ++place) {
        lua_rawgeti(lua, -2, keys[place].slot);
        lua_rawseti(lua, -2, place + 1);
    }
    lua_remove(lua, -2);
}

// The upvalues of a function that is going through a table.
constexpr int walked_table = lua_upvalueindex(1);
constexpr int walked_keys = lua_upvalueindex(2);
constexpr int keys_given = lua_upvalueindex(3);

/// Gives the next key that still has a value, and that value.
int continue_walk(lua_State* lua) {
    for (lua_Integer place = lua_tointeger(lua, keys_given) + 1;
         lua_rawgeti(lua, walked_keys, place) != LUA_TNIL; ++place) {
        lua_pushvalue(lua, -1);
        if (lua_rawget(lua, walked_table) == LUA_TNIL) {
            lua_pop(lua, 2);
            continue;
        }
        lua_pushinteger(lua, place);
        lua_replace(lua, keys_given);
        return 2;
    }
    return 1;
}

int first_pair(lua_State* lua) {
    std::optional<KeyOrder> first;
    for_each_key(lua, [&] {
        const KeyOrder key = order_of(lua, -1);
        if (first && !(key < *first)) return;
        first = key;
        lua_copy(lua, -1, 2);
    });
    if (!first) return 1;
    lua_pushvalue(lua, 2);
    lua_rawget(lua, 1);
    return 2;
}

/// Whether the call is about the table that is being gone through, and the key last given.
bool continues_walk(lua_State* lua) {
    lua_rawgeti(lua, walked_keys, lua_tointeger(lua, keys_given));
    return lua_rawequal(lua, 1, walked_table) != 0 && lua_rawequal(lua, -1, 2) != 0;
}

int restart_walk(lua_State* lua) {
    luaL_checktype(lua, 1, LUA_TTABLE);
    push_keys(lua, lua_isnil(lua, 2) ? std::nullopt : std::optional(order_of(lua, 2)));
    lua_replace(lua, walked_keys);
    lua_pushinteger(lua, 0);
    lua_replace(lua, keys_given);
    lua_copy(lua, 1, walked_table);
    return continue_walk(lua);
}

/// It keeps the sorted keys for as long as each call goes on from the one before.
int next_of_pairs(lua_State* lua) {
    lua_settop(lua, 2);
    return !lua_isnil(lua, walked_table) && continues_walk(lua) ? continue_walk(lua)
                                                                : restart_walk(lua);
}

/// Asking for the first key sorts nothing; and at the end, it looks once more for keys that were
/// added.
int ordered_next(lua_State* lua) {
    luaL_checktype(lua, 1, LUA_TTABLE);
    lua_settop(lua, 2);
    if (lua_isnil(lua, 2)) {
        if (lua_rawequal(lua, 1, walked_table) != 0) lua_copy(lua, 2, walked_table);
        return first_pair(lua);
    }
    return !lua_isnil(lua, walked_table) && continues_walk(lua) && continue_walk(lua) == 2
               ? 2
               : restart_walk(lua);
}

}  // namespace

void replace_traversal(lua_State* state) {
    define(state, "pairs", [](lua_State* lua) {
        if (luaL_getmetafield(lua, 1, "__pairs") != LUA_TNIL) {
            lua_pushvalue(lua, 1);
            lua_call(lua, 1, 3);
            return 3;
        }
        luaL_checktype(lua, 1, LUA_TTABLE);
        lua_settop(lua, 1);
        lua_settop(lua, 4);  // Three nils.
        lua_pushcclosure(lua, next_of_pairs, 3);
        lua_pushvalue(lua, 1);
        lua_pushnil(lua);
        return 3;
    });
    lua_settop(state, lua_gettop(state) + 3);
    lua_pushcclosure(state, ordered_next, 3);
    lua_setglobal(state, "next");
}

}  // namespace lintel
