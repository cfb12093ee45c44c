#include "script/vm/host.hpp"

#include "content/lua_tokens.hpp"
#include "script/vm/instrument.hpp"

namespace lintel {
namespace {

void set_functions(lua_State* lua, std::initializer_list<luaL_Reg> functions) {
    for (const luaL_Reg& function : functions) {
        lua_pushcfunction(lua, function.func);
        lua_setfield(lua, -2, function.name);
    }
    lua_pop(lua, 1);
}

bool load_text(lua_State* lua, std::string_view text, const std::string& name) {
    return luaL_loadbufferx(lua, text.data(), text.size(), name.c_str(), "t") == LUA_OK;
}

}  // namespace

void raise_text(lua_State* lua, std::string_view message) {
    luaL_where(lua, 1);
    lua_pushlstring(lua, message.data(), message.size());
    lua_concat(lua, 2);
    lua_error(lua);
    __builtin_unreachable();
}

void charge(lua_State* lua, std::int64_t steps) {
    Host& host = host_of(lua);
    if (host.budget.spend(steps)) return;
    constexpr std::string_view message =
        "the script has run too long in one tick, and may never end; call wait() in long loops, or "
        "do less at once";
    if (!host.fault || host.fault->line == 0) host.fault = at_script(lua, std::string(message));
    raise_text(lua, message);
}

std::string chunk_name_of(std::string_view name) {
    constexpr std::size_t longest = LUA_IDSIZE - 1;
    return name.size() <= longest ? std::string(name)
                                  : fmt::format("{:04x}~{}", checksum_of(name) % 0x10000,
                                                name.substr(name.size() - longest + 5));
}

bool compile(lua_State* lua, std::string_view text, std::string_view name) {
    const std::string chunk = fmt::format("={}", chunk_name_of(name));
    if (text.starts_with(LUA_SIGNATURE[0]) || text.find(step_counter) != std::string_view::npos) {
        const std::string cause =
            text.starts_with(LUA_SIGNATURE[0])
                ? "compiled Lua is not accepted; use its source"
                : fmt::format("the name {} is the engine's; choose another", step_counter);
        lua_pushstring(lua, fmt::format("{}:1: {}", name, cause).c_str());
        return false;
    }
    if (text.starts_with('#')) text.remove_prefix(std::min(text.find('\n'), text.size()));
    if (load_text(lua, instrumented(text), chunk)) return true;
    // The error should quote what was written.
    lua_remove(lua, load_text(lua, text, chunk) ? -1 : -2);
    return false;
}

void add_functions(lua_State* lua, const char* table, std::initializer_list<luaL_Reg> functions) {
    lua_pushglobaltable(lua);
    luaL_getsubtable(lua, -1, table);
    lua_remove(lua, -2);
    set_functions(lua, functions);
}

void push_engine(lua_State* lua) {
    luaL_getsubtable(lua, LUA_REGISTRYINDEX, "engine");
}

void add_engine_functions(lua_State* lua, std::initializer_list<luaL_Reg> functions) {
    push_engine(lua);
    set_functions(lua, functions);
}

void guard_function(lua_State* lua, const char* table, const char* name, lua_CFunction guard) {
    lua_getglobal(lua, table);
    lua_getfield(lua, -1, name);
    lua_pushcclosure(lua, guard, 1);
    lua_setfield(lua, -2, name);
    lua_pop(lua, 1);
}

// In the guard's own frame, so that its errors name the function and line that the script knows.
int call_guarded(lua_State* lua) {
    return lua_tocfunction(lua, lua_upvalueindex(1))(lua);
}

}  // namespace lintel
