#include "script/vm/operators.hpp"

#include "core/portable_math.hpp"
#include "script/vm/host.hpp"
#include "script/vm/tables.hpp"

namespace lintel {
namespace {

constexpr int steps_per_check = 64;

// Only their addresses count. The hook's is null.
char ruler = 0;
const char weak_metatable_key = 0;

/// Pushes the string by which Lua knows a metamethod, and makes it one that no script can spell.
///
/// Lua keeps one copy of each short string, and looks up a metamethod by that copy's address. Once
/// its first letter is changed, a script that writes the name gets a new string. A check in
/// `setmetatable` would not do, because a metatable can gain a field at any time.
void take_metamethod(lua_State* lua, const char* name) {
    const_cast<char*>(lua_pushstring(lua, name))[0] = '\xff';  // NOLINT(*-const-cast)
}

/// Calls the metamethod on top with the two values beneath it. It may wait.
int call_metamethod(lua_State* lua) {
    lua_insert(lua, -3);
    lua_callk(lua, 2, 1, 0, [](lua_State*, int, lua_KContext) { return 1; });
    return 1;
}

/// Of the last argument.
int length_or_nothing(lua_State* lua) {
    const int operand = lua_gettop(lua);
    const int type = lua_type(lua, operand);
    if (type == LUA_TSTRING) return push(lua, lua_rawlen(lua, operand));
    if (type != LUA_TTABLE) return 0;
    if (luaL_getmetafield(lua, operand, "__len") == LUA_TNIL)
        return push(lua, plain_length(lua, operand));
    lua_pushvalue(lua, operand);
    lua_insert(lua, -2);
    return call_metamethod(lua);
}

/// `a ^ b`, of the two arguments.
int raise_to_power(lua_State* lua) {
    int has_base = 0;
    int has_exponent = 0;
    const double base = lua_tonumberx(lua, 1, &has_base);
    const double exponent = lua_tonumberx(lua, 2, &has_exponent);
    if (has_base != 0 && has_exponent != 0) return push(lua, portable_pow(base, exponent));
    if (luaL_getmetafield(lua, 1, "__pow") == LUA_TNIL &&
        luaL_getmetafield(lua, 2, "__pow") == LUA_TNIL)
        raise(lua, "attempt to perform arithmetic on a {} value",
              luaL_typename(lua, has_base != 0 ? 2 : 1));
    return call_metamethod(lua);
}

/// `hook ^ b` keeps b in the upvalue and gives the hook; `a ^ hook` follows at once.
int power_operator(lua_State* lua) {
    if (!lua_islightuserdata(lua, 1)) {
        lua_copy(lua, lua_upvalueindex(1), 2);
        return raise_to_power(lua);
    }
    if (lua_touserdata(lua, 1) != &ruler) {
        lua_replace(lua, lua_upvalueindex(1));
    } else if (length_or_nothing(lua) == 0) {
        raise(lua, "attempt to get length of a {} value", luaL_typename(lua, 2));
    }
    return 1;
}

int check_steps(lua_State* lua) {
    charge(lua, steps_per_check);
    return push(lua, steps_per_check - 1);
}

}  // namespace

void open_operators(lua_State* lua) {
    lua_newtable(lua);
    take_metamethod(lua, "__mode");
    push(lua, "k");
    lua_rawset(lua, -3);
    lua_rawsetp(lua, LUA_REGISTRYINDEX, &weak_metatable_key);

    // All light userdata share one metatable.
    lua_pushlightuserdata(lua, nullptr);
    lua_newtable(lua);
    set_fields(lua, "__bnot", check_steps, "__metatable", false);
    take_metamethod(lua, "__pow");
    lua_pushnil(lua);
    lua_pushcclosure(lua, power_operator, 1);
    lua_rawset(lua, -3);
    lua_setmetatable(lua, -2);
    lua_pop(lua, 1);
}

void push_operators(lua_State* lua) {
    lua_pushlightuserdata(lua, nullptr);
    lua_pushlightuserdata(lua, &ruler);
    lua_pushcfunction(lua, length_or_nothing);
}

void push_weak_table(lua_State* lua) {
    lua_newtable(lua);
    lua_rawgetp(lua, LUA_REGISTRYINDEX, &weak_metatable_key);
    lua_setmetatable(lua, -2);
}

}  // namespace lintel
