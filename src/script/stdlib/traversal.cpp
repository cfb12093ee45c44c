// Lua's `pairs` and `next` follow hash order, which depends on addresses. These sort the keys.
#include "script/stdlib/stdlib.hpp"
#include "script/vm/operators.hpp"
#include "script/vm/tables.hpp"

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

/// Calls `visit()` with each key of a table on top of the stack, but for the engine's own. Returns
/// how many there are.
template <typename Visit>
std::int64_t for_each_key(lua_State* lua, int table, Visit visit) {
    std::int64_t count = 0;
    if (push_proxy_keys(lua, table)) {
        for (; lua_rawgeti(lua, -1, count + 1) != LUA_TNIL; lua_pop(lua, 1), ++count) visit();
        lua_pop(lua, 2);
    } else {
        for (lua_pushnil(lua); lua_next(lua, table) != 0; ++count) {
            lua_pop(lua, 1);
            if (!lua_islightuserdata(lua, -1)) visit();
        }
    }
    if (count > 16) charge(lua, 2 * count);
    return count;
}

/// Pushes a list of those keys, in order; with `after`, only the ones that follow it.
void push_keys(lua_State* lua, int table, const std::optional<KeyOrder>& after) {
    std::vector<KeyOrder> keys;
    lua_newtable(lua);
    const int list = lua_gettop(lua);
    for_each_key(lua, table, [&] {
        KeyOrder key = order_of(lua, -1);
        if (after && !(*after < key)) return;
        key.slot = std::ssize(keys) + 1;
        keys.push_back(key);
        lua_pushvalue(lua, -1);
        lua_rawseti(lua, list, key.slot);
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

/// Pushes the next key of the list at `keys` that still has a value in the table at 1, and that
/// value. It moves `given` to that key, or returns false at the end.
bool push_next_pair(lua_State* lua, int keys, lua_Integer& given) {
    for (lua_Integer place = given + 1; lua_rawgeti(lua, keys, place) != LUA_TNIL; ++place) {
        lua_pushvalue(lua, -1);
        if (get_plain(lua, 1) != LUA_TNIL) {
            given = place;
            return true;
        }
        lua_pop(lua, 2);
    }
    return false;
}

/// Whether the second argument is the key at that place.
bool is_key_at(lua_State* lua, int keys, lua_Integer place) {
    if (place < 1) return false;
    lua_rawgeti(lua, keys, place);
    const bool is_same = lua_rawequal(lua, -1, 2) != 0;
    lua_pop(lua, 1);
    return is_same;
}

std::optional<KeyOrder> key_to_follow(lua_State* lua) {
    return lua_isnil(lua, 2) ? std::nullopt : std::optional(order_of(lua, 2));
}

/// It keeps the sorted keys for as long as each call goes on from the one before.
int next_of_pairs(lua_State* lua) {
    constexpr int walked_table = lua_upvalueindex(1);
    constexpr int walked_keys = lua_upvalueindex(2);
    constexpr int keys_given = lua_upvalueindex(3);
    lua_settop(lua, 2);
    lua_Integer given = lua_tointeger(lua, keys_given);
    if (lua_rawequal(lua, 1, walked_table) == 0 || !is_key_at(lua, walked_keys, given)) {
        luaL_checktype(lua, 1, LUA_TTABLE);
        push_keys(lua, 1, key_to_follow(lua));
        lua_replace(lua, walked_keys);
        lua_copy(lua, 1, walked_table);
        given = 0;
    }
    const bool has_more = push_next_pair(lua, walked_keys, given);
    lua_pushinteger(lua, given);
    lua_replace(lua, keys_given);
    return has_more ? 2 : 1;
}

/// The upvalue of `next`. For each large table that it is part way through, this has the sorted
/// keys, with the place of the last one given at 0.
constexpr int open_walks = lua_upvalueindex(1);

/// Pops the keys to keep for the table at 1, or nil.
void keep_walk(lua_State* lua) {
    lua_pushvalue(lua, 1);
    lua_insert(lua, -2);
    lua_rawset(lua, open_walks);
}

/// Goes on with the keys at 3. A caller may have looked one key ahead, to see if it is at the last.
bool continue_walk(lua_State* lua) {
    lua_rawgeti(lua, 3, 0);
    lua_Integer given = lua_tointeger(lua, -1);
    if (!is_key_at(lua, 3, given) && !is_key_at(lua, 3, --given)) return false;
    if (!push_next_pair(lua, 3, given)) return false;
    lua_pushinteger(lua, given);
    lua_rawseti(lua, 3, 0);
    return true;
}

/// Asking for the first key sorts nothing, nor does going through a small table. At the end, it
/// looks once more for keys that were added.
int ordered_next(lua_State* lua) {
    constexpr std::int64_t small_table = 8;
    luaL_checktype(lua, 1, LUA_TTABLE);
    lua_settop(lua, 2);
    lua_pushvalue(lua, 1);
    if (lua_rawget(lua, open_walks) != LUA_TNIL) {
        if (!lua_isnil(lua, 2) && continue_walk(lua)) return 2;
        lua_pushnil(lua);
        keep_walk(lua);
    }
    lua_settop(lua, 2);
    lua_pushnil(lua);
    const std::optional<KeyOrder> after = key_to_follow(lua);
    std::optional<KeyOrder> least;
    const std::int64_t count = for_each_key(lua, 1, [&] {
        const KeyOrder key = order_of(lua, -1);
        if ((after && !(*after < key)) || (least && !(key < *least))) return;
        least = key;
        lua_copy(lua, -1, 3);
    });
    if (!least) return 1;
    if (after && count > small_table) {
        push_keys(lua, 1, after);
        lua_pushinteger(lua, 1);
        lua_rawseti(lua, -2, 0);
        keep_walk(lua);
    }
    lua_pushvalue(lua, 3);
    get_plain(lua, 1);
    return 2;
}

}  // namespace

void push_ordered_keys(lua_State* lua, int table) {
    push_keys(lua, lua_absindex(lua, table), std::nullopt);
}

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
    push_weak_table(state);
    lua_pushcclosure(state, ordered_next, 1);
    lua_setglobal(state, "next");
}

}  // namespace lintel
