#include "script/startup.hpp"

#include "core/embedded_file.hpp"
#include "script/api/api.hpp"
#include "script/api/things.hpp"
#include "script/stdlib/stdlib.hpp"

namespace lintel {
namespace {

/// (thing), with the module's name as its upvalue.
int run_native_behavior(lua_State* lua) {
    const std::string_view module = lua_tostring(lua, lua_upvalueindex(1));
    const auto index = actor_at(lua, 1);
    if (!index) return 0;
    std::string cause;
    try {
        host_of(lua).around->behaviors->find(module)->second(world_of(lua), *index);
        return 0;
    } catch (const std::exception& error) {
        cause = error.what();
    } catch (...) {
        cause = "it threw something that is no std::exception";
    }
    // No script is to blame, so the place is the actor's.
    const World& world = world_of(lua);
    const Actor& actor = world.actors[*index];
    host_of(lua).fault = {world.map().file, world.actors.label(actor.name).line,
                          fmt::format("the C++ behaviour {} failed for {}: {}",
                                      in_quotes(module.substr(module.find('.') + 1)),
                                      in_quotes(world.actors.name_of(actor)), cause)};
    raise(lua, "a behaviour has failed");
}

int return_upvalue(lua_State* lua) {
    lua_pushvalue(lua, lua_upvalueindex(1));
    return 1;
}

}  // namespace

/// The `lua` folder.
std::span<const EmbeddedFile> engine_scripts();

namespace {

void* allocate_for_lua(void* arena, void* block, std::size_t old_size, std::size_t size) {
    return static_cast<Arena*>(arena)->reallocate(block, old_size, size);
}

/// (name) -> the chunk of a module of the game, or else a built-in one; nothing if there is none.
int load_module(lua_State* lua) {
    std::string name = lower(luaL_checkstring(lua, 1));
    std::replace(name.begin(), name.end(), '/', '.');
    if (push_native_module(lua, name)) return 1;
    if (const Script* found = world_of(lua).content().module_called(world_of(lua).map(), name))
        return push_script(lua, found->text, found->name);
    constexpr std::string_view only_built_in = "lintel.";
    if (name.starts_with(only_built_in)) name.erase(0, only_built_in.size());
    std::replace(name.begin(), name.end(), '.', '/');
    const std::string_view text =
        name.starts_with("menus/") ? bytes_of(engine_scripts(), name + ".lua") : "";
    if (text.empty()) return 0;
    push_script(lua, text, "[engine]");
    lua_getfield(lua, LUA_REGISTRYINDEX, "sealed");
    lua_setupvalue(lua, -2, 1);
    return 1;
}

void run_part(lua_State* lua, const char* part) {
    push_script(lua, bytes_of(engine_scripts(), fmt::format("engine/{}.lua", part)), "[engine]");
    luaL_getsubtable(lua, LUA_REGISTRYINDEX, "parts");
    lua_pushvalue(lua, -2);
    lua_setfield(lua, -2, part);
    lua_pop(lua, 1);
    push_engine(lua);
    lua_call(lua, 1, 0);
}

}  // namespace

int push_script(lua_State* lua, std::string_view text, std::string_view name) {
    if (!compile(lua, text, name)) lua_error(lua);
    return 1;
}

void seal_engine(lua_State* lua) {
    const int top = lua_gettop(lua);
    luaL_getsubtable(lua, LUA_REGISTRYINDEX, "sealed");
    lua_pushglobaltable(lua);
    for (lua_pushnil(lua); lua_next(lua, -2) != 0;)
        lua_setfield(lua, top + 1, lua_tostring(lua, -2));
    lua_getfield(lua, LUA_REGISTRYINDEX, "parts");
    for (lua_pushnil(lua); lua_next(lua, -2) != 0; lua_pop(lua, 1)) {
        lua_pushvalue(lua, top + 1);
        lua_setupvalue(lua, -2, 1);
    }
    lua_settop(lua, top);
}

void make_state(Host& host) {
    host.arena.clear();
    host.lua = lua_newstate(allocate_for_lua, &host.arena);
    *static_cast<Host**>(lua_getextraspace(host.lua)) = &host;
}

void open_engine(lua_State* lua, std::initializer_list<const char*> parts) {
    open_library(lua);
    open_api(lua);
    add_engine_functions(lua, {{"load_module", load_module}});
    for (const char* part : {"sort", "modules", "flags", "spawning"}) run_part(lua, part);
    for (const char* part : parts) run_part(lua, part);
}

bool push_native_module(lua_State* lua, const std::string& module) {
    const NativeBehaviors* behaviors = host_of(lua).around->behaviors;
    if (behaviors == nullptr || !behaviors->contains(module)) return false;
    lua_pushstring(lua, module.c_str());
    lua_pushcclosure(lua, run_native_behavior, 1);
    lua_pushcclosure(lua, return_upvalue, 1);
    return true;
}

}  // namespace lintel
