#include "script/stdlib/stdlib.hpp"

#include <cmath>
#include "core/portable_math.hpp"
#include "script/vm/compile.hpp"
#include "script/vm/operators.hpp"
#include "script/vm/tables.hpp"

namespace lintel {
namespace {

/// In place of an address: objects are numbered as they are first shown. Key 0 holds the count.
lua_Integer number_of_object(lua_State* lua, int index) {
    lua_getfield(lua, LUA_REGISTRYINDEX, "shown");
    lua_pushvalue(lua, index);
    const bool is_new = lua_rawget(lua, -2) == LUA_TNIL;
    if (is_new) lua_rawgeti(lua, -2, 0);
    const lua_Integer number = lua_tointeger(lua, -1) + (is_new ? 1 : 0);
    if (is_new) {
        lua_pop(lua, 1);
        push(lua, number);
        lua_rawseti(lua, -3, 0);
        lua_pushvalue(lua, index);
        push(lua, number);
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

/// Pushes a value as text, with no address in it.
std::string_view push_as_text(lua_State* lua, int index) {
    if (is_nan(lua, index)) {
        push(lua, "nan");  // Its sign depends on the processor.
    } else if (!is_object(lua, index)) {
        luaL_tolstring(lua, index, nullptr);
    } else if (luaL_callmeta(lua, index, "__tostring") == 0) {
        const int name = luaL_getmetafield(lua, index, "__name");
        const std::string kind =
            name == LUA_TSTRING ? lua_tostring(lua, -1) : luaL_typename(lua, index);
        if (name != LUA_TNIL) lua_pop(lua, 1);
        push(lua, fmt::format("{}: {}", kind, number_of_object(lua, index)));
    }
    if (lua_isstring(lua, -1) == 0)
        raise(lua, "__tostring gave a {}; make it return a string", luaL_typename(lua, -1));
    return string_at(lua, -1);
}

int guarded_format(lua_State* lua) {
    const std::string_view format = string_at(lua, 1);
    const std::size_t size = format.size();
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
    return call_original(lua);
}

/// For a function that goes through the whole of its first string.
int charge_for_string(lua_State* lua) {
    const auto size =
        static_cast<std::int64_t>(lua_type(lua, 1) == LUA_TSTRING ? lua_rawlen(lua, 1) : 0);
    if (size > 1024) charge(lua, size / 8);
    return call_original(lua);
}

/// Opens one of Lua's libraries, less the functions named in `removed`.
void open_part(lua_State* lua, const char* name, lua_CFunction open,
               std::string_view removed = "") {
    luaL_requiref(lua, name, open, 1);
    for (const std::string_view function : split(removed, " ")) set_fields(lua, function, Value{});
    lua_pop(lua, 1);
}

void replace_base(lua_State* state) {
    define(state, "tostring", [](lua_State* lua) {
        luaL_checkany(lua, 1);
        push_as_text(lua, 1);
        return 1;
    });
    define(state, "print", [](lua_State* lua) {
        constexpr int steps_per_line = 500;
        std::string line;
        for (int index = 1, count = lua_gettop(lua); index <= count; ++index) {
            const std::string_view text = push_as_text(lua, index);
            charge(lua, std::ssize(text) * 2);
            line.append(index > 1 ? "\t" : "").append(text);
            lua_pop(lua, 1);
        }
        charge(lua, steps_per_line);
        host_of(lua).environment->host_api.print(line);
        return 0;
    });
    define(state, "load", [](lua_State* lua) {
        const std::string_view text = string_at(lua, 1);
        const bool has_environment = !lua_isnone(lua, 4);
        charge(lua, 4 * std::ssize(text) + 16);
        if (!compile(lua, text, "[loaded text]")) {
            lua_pushnil(lua);
            lua_insert(lua, -2);
            return 2;
        }
        if (has_environment) {
            lua_pushvalue(lua, 4);
            lua_setupvalue(lua, -2, 1);
        }
        return 1;
    });
    guard(state, "setmetatable", [](lua_State* lua) {
        if (lua_istable(lua, 2)) {
            if (is_proxy(lua, 1))
                raise(lua,
                      "a table in flags cannot have a metatable; copy its fields to one that has");
            lua_pushliteral(lua, "__gc");
            if (lua_rawget(lua, 2) != LUA_TNIL)
                raise(lua, "__gc is not supported, so that every run is the same; do without it");
            lua_pop(lua, 1);
        } else if (lua_isnil(lua, 2) && is_proxy(lua, 1)) {
            lua_settop(lua, 1);
            return 1;
        }
        return call_original(lua);
    });
}

void replace_math(lua_State* state) {
    define(state, "math.sin", of_one_number<portable_sin>);
    define(state, "math.cos", of_one_number<portable_cos>);
    define(state, "math.exp", of_one_number<portable_exp>);
    define(state, "math.tan", [](lua_State* lua) {
        const double x = luaL_checknumber(lua, 1);
        return push(lua, portable_sin(x) / portable_cos(x));
    });
    define(state, "math.asin", [](lua_State* lua) {
        const double x = luaL_checknumber(lua, 1);
        return push(lua, portable_atan2(x, std::sqrt((1 - x) * (1 + x))));
    });
    define(state, "math.acos", [](lua_State* lua) {
        const double x = luaL_checknumber(lua, 1);
        return push(lua, portable_atan2(std::sqrt((1 - x) * (1 + x)), x));
    });
    define(state, "math.atan", [](lua_State* lua) {
        return push(lua, portable_atan2(luaL_checknumber(lua, 1), luaL_optnumber(lua, 2, 1)));
    });
    define(state, "math.log", [](lua_State* lua) {
        const double x = luaL_checknumber(lua, 1);
        return push(lua, lua_isnoneornil(lua, 2) ? portable_log(x)
                                                 : portable_log(x, luaL_checknumber(lua, 2)));
    });
    define(state, "math.random", [](lua_State* lua) {
        Random& rng = world_of(lua).progress.rng;
        const int arguments = lua_gettop(lua);
        if (arguments == 0) return push(lua, static_cast<double>(rng.next() >> 11U) * 0x1p-53);
        const lua_Integer low = arguments == 1 ? 1 : luaL_checkinteger(lua, 1);
        const lua_Integer high = luaL_checkinteger(lua, std::min(arguments, 2));
        const bool wants_any = arguments == 1 && high == 0;
        if (low > high && !wants_any)
            raise(lua, "there is no whole number from {} to {}; give the lower first", low, high);
        const std::uint64_t span =
            static_cast<std::uint64_t>(high) - static_cast<std::uint64_t>(low);
        const std::uint64_t mask = span == 0 ? 0 : ~std::uint64_t{0} >> std::countl_zero(span);
        std::uint64_t offset = rng.next() & mask;
        while (offset > span) offset = rng.next() & mask;
        return push(lua, static_cast<std::uint64_t>(low) + offset);
    });
    // With no seed, where Lua would take the time, it changes nothing.
    define(state, "math.randomseed", [](lua_State* lua) {
        if (!lua_isnoneornil(lua, 1))
            world_of(lua).progress.rng =
                Random(std::bit_cast<std::uint64_t>(luaL_checknumber(lua, 1)));
        return 0;
    });
}

void guard_strings(lua_State* state) {
    for (const char* path :
         {"tonumber", "string.upper", "string.lower", "string.reverse", "utf8.len", "utf8.offset"})
        guard(state, path, charge_for_string);
    guard(state, "string.format", guarded_format);
    guard(state, "string.rep", [](lua_State* lua) {
        luaL_checkstring(lua, 1);
        const lua_Integer count = luaL_checkinteger(lua, 2);
        luaL_optstring(lua, 3, "");
        // Any more of what is not empty runs out of memory first.
        if (lua_rawlen(lua, 1) + lua_rawlen(lua, 3) == 0) return push(lua, "");
        charge(lua, std::clamp<lua_Integer>(count, 0, Arena::limit) / 8);
        return call_original(lua);
    });
}

}  // namespace

void guard(lua_State* lua, const char* path, lua_CFunction wrapper) {
    const char* name = push_owner_of(lua, path);
    lua_getfield(lua, -1, name);
    lua_pushcclosure(lua, wrapper, 1);
    lua_setfield(lua, -2, name);
    lua_pop(lua, 1);
}

void open_library(lua_State* state) {
    open_part(state, LUA_GNAME, luaopen_base, "dofile loadfile warn");
    open_part(state, "coroutine", luaopen_coroutine);
    open_part(state, "table", luaopen_table);
    open_part(state, "string", luaopen_string, "dump");
    open_part(state, "math", luaopen_math);
    open_part(state, "utf8", luaopen_utf8);

    push_weak_table(state);
    lua_setfield(state, LUA_REGISTRYINDEX, "shown");

    replace_base(state);
    replace_math(state);
    guard_strings(state);
    guard_patterns(state);
    replace_traversal(state);
    replace_lists(state);
    add_stand_ins(state);
}

}  // namespace lintel
