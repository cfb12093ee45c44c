// What libraries commonly call, but a game cannot have or Lua 5.4 has dropped. Each of these is
// harmless, and the same in every run.
#include <cmath>
#include "core/portable_math.hpp"
#include "script/stdlib/stdlib.hpp"
#include "script/vm/stack.hpp"

namespace lintel {
namespace {

/// Gives a function a second name. It must be another function, because Lua finds the name for an
/// error message by searching its libraries, in an order that differs between runs.
void add_older_name(lua_State* lua, const char* older, const char* path) {
    const char* name = push_owner_of(lua, path);
    lua_getfield(lua, -1, name);
    const lua_CFunction function = lua_tocfunction(lua, -1);
    if (lua_getupvalue(lua, -1, 1) == nullptr) lua_pushnil(lua);
    lua_pushcclosure(lua, function, 1);
    name = push_owner_of(lua, older);
    lua_insert(lua, -2);
    lua_setfield(lua, -2, name);
    lua_pop(lua, 3);
}

/// Near 0, the difference of two exponentials would lose its digits.
double hyperbolic_sine(double x) {
    if (!(std::abs(x) < 1)) return (portable_exp(x) - portable_exp(-x)) / 2;
    double sum = 1;
    for (int power = 19; power > 1; power -= 2) sum = 1 + sum * x * x / (power * (power - 1));
    return x * sum;
}

double hyperbolic_cosine(double x) {
    return (portable_exp(x) + portable_exp(-x)) / 2;
}

void add_older_math(lua_State* state) {
    add_older_name(state, "math.atan2", "math.atan");
    define(state, "math.pow", [](lua_State* lua) {
        const double base = luaL_checknumber(lua, 1);
        return push(lua, portable_pow(base, luaL_checknumber(lua, 2)));
    });
    define(state, "math.log10",
           [](lua_State* lua) { return push(lua, portable_log(luaL_checknumber(lua, 1), 10)); });
    define(state, "math.sinh", of_one_number<hyperbolic_sine>);
    define(state, "math.cosh", of_one_number<hyperbolic_cosine>);
    define(state, "math.tanh", [](lua_State* lua) {
        const double x = std::clamp(luaL_checknumber(lua, 1), -40.0, 40.0);
        return push(lua, hyperbolic_sine(x) / hyperbolic_cosine(x));
    });
    // These two are exact, and so the same in every C library.
    define(state, "math.frexp", [](lua_State* lua) {
        const double x = luaL_checknumber(lua, 1);
        int exponent = 0;
        const double fraction = std::isfinite(x) ? std::frexp(x, &exponent) : x;
        return push(lua, fraction, exponent);
    });
    define(state, "math.ldexp", [](lua_State* lua) {
        const double x = luaL_checknumber(lua, 1);
        const lua_Integer exponent =
            std::clamp<lua_Integer>(luaL_checkinteger(lua, 2), -9999, 9999);
        return push(lua, std::ldexp(x, static_cast<int>(exponent)));
    });
}

/// (thread?, message?)
int traceback_stand_in(lua_State* lua) {
    lua_State* thread = lua_isthread(lua, 1) ? lua_tothread(lua, 1) : lua;
    const int message = lua_isthread(lua, 1) ? 2 : 1;
    lua_settop(lua, message);
    if (lua_isstring(lua, message) == 0 && !lua_isnil(lua, message)) return 1;
    const std::string opening =
        lua_isnil(lua, message) ? "" : std::string(string_at(lua, message)) + '\n';
    const std::vector<ScriptFrame> frames = frames_of(thread);
    charge(lua, 100 * std::ssize(frames) + std::ssize(opening) / 8);
    return push(lua, opening + "stack traceback:" + trace_of(frames));
}

/// (level or function) -> where it is.
int getinfo_stand_in(lua_State* lua) {
    constexpr lua_Integer deepest = 200;
    lua_Debug about;
    lua_settop(lua, 1);
    if (lua_isfunction(lua, 1)) {
        lua_getinfo(lua, ">Sln", &about);
    } else {
        const lua_Integer level = luaL_checkinteger(lua, 1);
        if (level < 0 || level > deepest || lua_getstack(lua, static_cast<int>(level), &about) == 0)
            return push(lua, Value{});
        lua_getinfo(lua, "Sln", &about);
    }
    lua_newtable(lua);
    set_fields(lua, "source", about.source, "short_src", about.short_src, "currentline",
               about.currentline, "linedefined", about.linedefined, "what", about.what);
    if (about.name != nullptr) set_fields(lua, "name", about.name);
    return 1;
}

}  // namespace

void add_stand_ins(lua_State* state) {
    add_older_math(state);
    add_older_name(state, "unpack", "table.unpack");
    add_older_name(state, "loadstring", "load");
    define(state, "collectgarbage", [](lua_State* lua) { return push(lua, 0); });
    for (const char* name : {"os", "debug", "package"}) {
        luaL_requiref(
            state, name, [](lua_State* lua) { return push(lua, std::vector<Field>{}); }, 1);
        lua_pop(state, 1);
    }
    define(state, "os.clock", [](lua_State* lua, const World& world) {
        return push(lua, static_cast<double>(world.tick) / ticks_per_second);
    });
    define(state, "os.time", [](lua_State* lua, const World& world) {
        if (!lua_isnoneornil(lua, 1))
            raise(lua, "a game has no calendar; os.time() gives the seconds of play");
        return push(lua, world.tick / ticks_per_second);
    });
    define(state, "debug.traceback", traceback_stand_in);
    define(state, "debug.getinfo", getinfo_stand_in);
    define(state, "package.loaded", std::vector<Field>{});
    define(state, "package.preload", std::vector<Field>{});
    define(state, "package.path", "");
}

}  // namespace lintel
