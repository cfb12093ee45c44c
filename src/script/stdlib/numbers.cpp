#include <bit>
#include <cmath>
#include "core/portable_math.hpp"
#include "script/stdlib/stdlib.hpp"

namespace lintel {
namespace {

int give_number(lua_State* lua, double number) {
    lua_pushnumber(lua, number);
    return 1;
}

template <double (*function)(double)>
int of_one_number(lua_State* lua) {
    return give_number(lua, function(luaL_checknumber(lua, 1)));
}

double tangent(double radians) {
    return portable_sin(radians) / portable_cos(radians);
}
double arcsine(double x) {
    return portable_atan2(x, std::sqrt((1 - x) * (1 + x)));
}
double arccosine(double x) {
    return portable_atan2(std::sqrt((1 - x) * (1 + x)), x);
}

int arctangent_of(lua_State* lua) {
    return give_number(lua, portable_atan2(luaL_checknumber(lua, 1), luaL_optnumber(lua, 2, 1)));
}

int logarithm_of(lua_State* lua) {
    const double x = luaL_checknumber(lua, 1);
    return give_number(
        lua, lua_isnoneornil(lua, 2) ? portable_log(x) : portable_log(x, luaL_checknumber(lua, 2)));
}

int roll_dice(lua_State* lua) {
    Random& dice = world_of(lua).progress.rng;
    const int arguments = lua_gettop(lua);
    if (arguments == 0) return give_number(lua, static_cast<double>(dice.next() >> 11U) * 0x1p-53);
    const lua_Integer low = arguments == 1 ? 1 : luaL_checkinteger(lua, 1);
    const lua_Integer high = luaL_checkinteger(lua, std::min(arguments, 2));
    const bool wants_any = arguments == 1 && high == 0;
    if (low > high && !wants_any)
        raise(lua, "there is no whole number from {} to {}; give the lower first", low, high);
    const std::uint64_t span = static_cast<std::uint64_t>(high) - static_cast<std::uint64_t>(low);
    const std::uint64_t mask = span == 0 ? 0 : ~std::uint64_t{0} >> std::countl_zero(span);
    std::uint64_t offset = dice.next() & mask;
    while (offset > span) offset = dice.next() & mask;
    lua_pushinteger(lua, std::bit_cast<lua_Integer>(static_cast<std::uint64_t>(low) + offset));
    return 1;
}

/// With no seed, where Lua would take the time, it changes nothing.
int seed_dice(lua_State* lua) {
    if (!lua_isnoneornil(lua, 1))
        world_of(lua).progress.rng = Random(std::bit_cast<std::uint64_t>(luaL_checknumber(lua, 1)));
    return 0;
}

double operand_of_power(lua_State* lua, int index) {
    int is_number = 0;
    const double number = lua_tonumberx(lua, index, &is_number);
    if (is_number == 0)
        raise(lua, "attempt to perform arithmetic on a {} value", luaL_typename(lua, index));
    return number;
}

}  // namespace

// `true ^ b` notes b and gives false; `a ^ false` follows at once.
int half_of_power(lua_State* lua) {
    Host& host = host_of(lua);
    if (lua_isboolean(lua, 2) && lua_toboolean(lua, 2) == 0)
        return give_number(lua, portable_pow(operand_of_power(lua, 1), host.exponent));
    host.exponent = operand_of_power(lua, 2);
    lua_pushboolean(lua, 0);
    return 1;
}

void replace_numbers(lua_State* lua) {
    add_functions(lua, "math",
                  {{"sin", of_one_number<portable_sin>},
                   {"cos", of_one_number<portable_cos>},
                   {"tan", of_one_number<tangent>},
                   {"asin", of_one_number<arcsine>},
                   {"acos", of_one_number<arccosine>},
                   {"atan", arctangent_of},
                   {"exp", of_one_number<portable_exp>},
                   {"log", logarithm_of},
                   {"random", roll_dice},
                   {"randomseed", seed_dice}});
    // Some builds of Lua keep these from its earlier versions.
    lua_getglobal(lua, "math");
    for (const char* name : {"atan2", "cosh", "sinh", "tanh", "pow", "frexp", "ldexp", "log10"}) {
        lua_pushnil(lua);
        lua_setfield(lua, -2, name);
    }
    lua_pop(lua, 1);
}

}  // namespace lintel
