#include "script/engine.hpp"

#include "script/api/api.hpp"
#include "script/api/read_only.hpp"
#include "script/stdlib/stdlib.hpp"
#include "script/vm/compile.hpp"
#include "script/vm/stack.hpp"

namespace lintel {

void open_engine(lua_State* lua, std::initializer_list<const char*> parts) {
    open_library(lua);
    open_api(lua);
    open_modules(lua);
    luaL_checkstack(lua, static_cast<int>(parts.size()) + LUA_MINSTACK, nullptr);
    for (const char* part : parts) {
        // Only `table.sort` takes the length of a game's list.
        const Lists lists = std::string_view(part) == "base" ? Lists::any : Lists::without_holes;
        push_engine_script(lua, built_in_script(fmt::format("engine/{}.lua", part)), engine_chunk,
                           lists);
        lua_pushvalue(lua, -1);
        push_engine(lua);
        lua_call(lua, 1, 0);
    }
    protect_api_tables(lua);
}

void seal_engine(lua_State* lua, int first) {
    luaL_getsubtable(lua, LUA_REGISTRYINDEX, "sealed");
    const int sealed = lua_gettop(lua);
    lua_pushglobaltable(lua);
    for (lua_pushnil(lua); lua_next(lua, -2) != 0;)
        lua_setfield(lua, sealed, lua_tostring(lua, -2));
    for (int chunk = first; chunk < sealed; ++chunk) {
        lua_pushvalue(lua, sealed);
        lua_setupvalue(lua, chunk, 1);
    }
    lua_settop(lua, first - 1);
}

}  // namespace lintel
