#include "script/vm/host.hpp"

#include <cstring>
#include "script/vm/faults.hpp"
#include "script/vm/operators.hpp"
#include "script/vm/stack.hpp"

namespace lintel {

void Host::reset_state() {
    const auto allocate = [](void* from, void* block, std::size_t old_size, std::size_t size) {
        return static_cast<Arena*>(from)->reallocate(block, old_size, size);
    };
    arena.clear();
    lua = lua_newstate(allocate, &arena);
    *static_cast<Host**>(lua_getextraspace(lua)) = this;
    open_operators(lua);
}

void Host::flush_world() {
    environment->world.actors.flush();
    if (std::exchange(has_moved_scenery, false)) index_scenery(environment->world);
}

void raise_text(lua_State* lua, std::string_view message) {
    luaL_where(lua, 1);
    push(lua, message);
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
    if (!host.fault || host.fault->line == 0) host.fault = fault_in(lua, std::string(message));
    raise_text(lua, message);
}

void push_fields(lua_State* lua, const std::vector<Field>& fields) {
    luaL_checkstack(lua, 3, nullptr);
    lua_newtable(lua);
    int items = 0;
    for (const Field& field : fields) {
        field.name.empty() ? push(lua, ++items) : push(lua, field.name);
        field.value == Value{} ? push(lua, field.parts) : push(lua, field.value);
        lua_rawset(lua, -3);
    }
}

void push_engine(lua_State* lua) {
    luaL_getsubtable(lua, LUA_REGISTRYINDEX, "engine");
}

const char* push_owner_of(lua_State* lua, const char* path) {
    const char* dot = std::strchr(path, '.');
    const std::string table = dot == nullptr ? LUA_GNAME : std::string(path, dot);
    const bool is_private = table == "engine" || table == "members";
    is_private ? lua_pushvalue(lua, LUA_REGISTRYINDEX) : lua_pushglobaltable(lua);
    luaL_getsubtable(lua, -1, table.c_str());
    lua_remove(lua, -2);
    return dot == nullptr ? path : dot + 1;
}

Diagnostic at_script(lua_State* thread, std::string message) {
    const Map& map = world_of(thread).map();
    const std::vector<ScriptFrame> frames = frames_of(thread, 1);
    if (frames.empty()) return {map.script ? map.script->file : map.file, 0, std::move(message)};
    return {frames[0].script->file, frames[0].line, std::move(message)};
}

}  // namespace lintel
