#include "script/stdlib/stdlib.hpp"

#include <cmath>
#include "script/vm/instrument.hpp"

namespace lintel {
namespace {

/// Numbers an object when it is first shown.
lua_Integer number_of_object(lua_State* lua, int index) {
    lua_getfield(lua, LUA_REGISTRYINDEX, "shown");
    lua_pushvalue(lua, index);
    lua_rawget(lua, -2);
    lua_Integer number = lua_tointeger(lua, -1);
    if (number == 0) {
        lua_rawgeti(lua, -2, 0);
        number = lua_tointeger(lua, -1) + 1;
        lua_pop(lua, 1);
        lua_pushinteger(lua, number);
        lua_rawseti(lua, -3, 0);
        lua_pushvalue(lua, index);
        lua_pushinteger(lua, number);
        lua_rawset(lua, -4);
    }
    lua_pop(lua, 2);
    return number;
}

bool is_object(lua_State* lua, int index) {
    return lua_type(lua, index) >= LUA_TTABLE;
}

bool is_nan(lua_State* lua, int index) {
    return lua_type(lua, index) == LUA_TNUMBER && std::isnan(lua_tonumber(lua, index));
}

int to_text(lua_State* lua) {
    luaL_checkany(lua, 1);
    push_as_text(lua, 1);
    return 1;
}

int print_line(lua_State* lua) {
    constexpr int steps_per_line = 500;
    std::string line;
    for (int index = 1, count = lua_gettop(lua); index <= count; ++index) {
        const std::string_view text = push_as_text(lua, index);
        charge(lua, std::ssize(text) * 2);
        line.append(index > 1 ? "\t" : "").append(text);
        lua_pop(lua, 1);
    }
    charge(lua, steps_per_line);
    host_of(lua).around->host_api.print(line);
    return 0;
}

int load_string(lua_State* lua) {
    std::size_t size = 0;
    const char* text = luaL_checklstring(lua, 1, &size);
    const bool has_environment = !lua_isnone(lua, 4);
    charge(lua, 4 * static_cast<std::int64_t>(size) + 16);
    if (!compile(lua, {text, size}, "[loaded text]")) {
        lua_pushnil(lua);
        lua_insert(lua, -2);
        return 2;
    }
    if (has_environment) {
        lua_pushvalue(lua, 4);
        lua_setupvalue(lua, -2, 1);
    }
    return 1;
}

int set_metatable(lua_State* lua) {
    for (const char* name : {"__gc", "__mode", "__pow"}) {
        if (!lua_istable(lua, 2)) break;
        lua_pushstring(lua, name);
        if (lua_rawget(lua, 2) != LUA_TNIL)
            raise(lua, "{} is not supported, so that every run is the same; do without it", name);
        lua_pop(lua, 1);
    }
    return call_guarded(lua);
}

int format_text(lua_State* lua) {
    std::size_t size = 0;
    const char* letters = luaL_checklstring(lua, 1, &size);
    const std::string_view format(letters, size);
    int argument = 1;
    for (std::size_t at = format.find('%'); at < size; at = format.find('%', at + 1)) {
        at = std::min(format.find_first_not_of("-+ #.0123456789", at + 1), size);
        if (at == size || format[at] == '%' || ++argument > lua_gettop(lua)) continue;
        if (format[at] == 'p')
            raise(lua, "%p is not supported, since addresses differ between runs; use %s");
        if (format[at] == 's' && is_object(lua, argument)) {
            push_as_text(lua, argument);
            lua_replace(lua, argument);
        } else if (is_nan(lua, argument)) {
            lua_pushnumber(lua, std::abs(lua_tonumber(lua, argument)));
            lua_replace(lua, argument);
        }
    }
    return call_guarded(lua);
}

int repeat_text(lua_State* lua) {
    luaL_checkstring(lua, 1);
    const lua_Integer count = luaL_checkinteger(lua, 2);
    luaL_optstring(lua, 3, "");
    // Any more of what is not empty runs out of memory first.
    if (lua_rawlen(lua, 1) + lua_rawlen(lua, 3) == 0) {
        lua_pushliteral(lua, "");
        return 1;
    }
    charge(lua, std::clamp<lua_Integer>(count, 0, Arena::limit) / 8);
    return call_guarded(lua);
}

/// For a function that goes through the whole of its first string.
int charge_for_string(lua_State* lua) {
    const auto size =
        static_cast<std::int64_t>(lua_type(lua, 1) == LUA_TSTRING ? lua_rawlen(lua, 1) : 0);
    if (size > 1024) charge(lua, size / 8);
    return call_guarded(lua);
}

int check_steps(lua_State* lua) {
    charge(lua, steps_per_check);
    lua_pushinteger(lua, steps_per_check - 1);
    return 1;
}

void give_booleans_their_operators(lua_State* lua) {
    lua_pushboolean(lua, 1);
    lua_newtable(lua);
    lua_pushcfunction(lua, check_steps);
    lua_setfield(lua, -2, "__bnot");
    lua_pushcfunction(lua, half_of_power);
    lua_setfield(lua, -2, "__pow");
    lua_pushboolean(lua, 0);
    lua_setfield(lua, -2, "__metatable");
    lua_setmetatable(lua, -2);
    lua_pop(lua, 1);
}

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

std::string_view push_as_text(lua_State* lua, int index) {
    index = lua_absindex(lua, index);
    if (is_nan(lua, index)) {
        lua_pushliteral(lua, "nan");  // Its sign depends on the processor.
    } else if (!is_object(lua, index)) {
        luaL_tolstring(lua, index, nullptr);
    } else if (luaL_callmeta(lua, index, "__tostring") == 0) {
        lua_pushfstring(lua, "%s: %I", luaL_typename(lua, index), number_of_object(lua, index));
    }
    std::size_t size = 0;
    const char* text = lua_tolstring(lua, -1, &size);
    if (text == nullptr)
        raise(lua, "__tostring gave a {}; make it return a string", luaL_typename(lua, -1));
    return {text, size};
}

void open_library(lua_State* lua) {
    for (const auto& [name, open] :
         {luaL_Reg{LUA_GNAME, luaopen_base}, luaL_Reg{"coroutine", luaopen_coroutine},
          luaL_Reg{"table", luaopen_table}, luaL_Reg{"string", luaopen_string},
          luaL_Reg{"math", luaopen_math}, luaL_Reg{"utf8", luaopen_utf8}}) {
        luaL_requiref(lua, name, open, 1);
        lua_pop(lua, 1);
    }
    for (const char* name : {"dofile", "loadfile", "collectgarbage", "warn"}) {
        lua_pushnil(lua);
        lua_setglobal(lua, name);
    }
    lua_getglobal(lua, "string");
    lua_pushnil(lua);
    lua_setfield(lua, -2, "dump");

    luaL_getsubtable(lua, LUA_REGISTRYINDEX, "shown");
    lua_newtable(lua);
    lua_pushliteral(lua, "k");
    lua_setfield(lua, -2, "__mode");
    lua_setmetatable(lua, -2);
    lua_pop(lua, 2);

    add_functions(lua, LUA_GNAME,
                  {{"print", print_line}, {"tostring", to_text}, {"load", load_string}});
    guard_function(lua, LUA_GNAME, "setmetatable", set_metatable);
    guard_function(lua, "string", "format", format_text);
    guard_function(lua, "string", "rep", repeat_text);
    for (const char* name : {"upper", "lower", "reverse"})
        guard_function(lua, "string", name, charge_for_string);
    for (const char* name : {"len", "offset"}) guard_function(lua, "utf8", name, charge_for_string);
    guard_function(lua, LUA_GNAME, "tonumber", charge_for_string);
    give_booleans_their_operators(lua);
    replace_traversal(lua);
    replace_numbers(lua);
    replace_searches(lua);
    guard_tables(lua);
}

void guard_tables(lua_State* lua) {
    guard_function(lua, "table", "insert", guarded_insert);
    guard_function(lua, "table", "remove", guarded_remove);
    guard_function(lua, "table", "move", guarded_move);
    guard_function(lua, "table", "concat", guarded_concat);
}

}  // namespace lintel
