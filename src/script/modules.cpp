// Finds and compiles what `require` names. lua/engine/base.lua runs it, and keeps the result.
#include "content/modules.hpp"
#include "core/embedded_file.hpp"
#include "script/api/api.hpp"
#include "script/engine.hpp"
#include "script/vm/compile.hpp"
#include "script/vm/stack.hpp"

namespace lintel {

/// The files of src/script/lua, which the build embeds.
std::span<const EmbeddedFile> engine_scripts();

namespace {

/// `lintel.NAME` means the built-in module even if the game has replaced it.
std::string_view built_in_module(std::string name) {
    constexpr std::string_view only_built_in = "lintel.";
    if (name.starts_with(only_built_in)) name.erase(0, only_built_in.size());
    std::ranges::replace(name, '.', '/');
    return name.starts_with("engine/") ? "" : built_in_script(name + ".lua");
}

/// (key) -> the chunk of a C++ behaviour, a module of the game or a built-in one, if there is any.
int load_module(lua_State* lua, const World& world) {
    const std::string key = dotted_module_name(luaL_checkstring(lua, 1));
    if (push_native_behavior(lua, key)) return 1;
    if (const Script* found = world.content().module_called(world.map(), key))
        return push_script(lua, found->text, found->name);
    const std::string_view text = built_in_module(key);
    if (text.empty()) return 0;
    push_script(lua, text, engine_chunk);
    lua_getfield(lua, LUA_REGISTRYINDEX, "sealed");
    lua_setupvalue(lua, -2, 1);
    return 1;
}

/// (name, chunk) -> the key of the module that the name means in that chunk.
int resolve_module(lua_State* lua, const World& world) {
    constexpr int steps_per_search = 100;
    charge(lua, steps_per_search);
    const std::string_view name = text_at(lua, 1, "the module's name");
    const Script* from = script_called(lua, text_at(lua, 2, "the chunk"));
    const Content& content = world.content();
    std::optional<std::string> key = find_module(content, name, from != nullptr ? from->name : "");
    // A test, or a module that it has called, may use what the map's script does.
    if (!key && from != nullptr && world.map().script)
        key = find_module(content, name, world.map().script->name);
    return push(lua, key ? *key : dotted_module_name(name));
}

/// (name) -> a guess at the module that was meant.
int guess_module(lua_State* lua, const World& world) {
    charge(lua, 100 * std::ssize(world.content().modules));
    return push(
        lua, did_you_mean(text_at(lua, 1, "the module's name"), keys_in(world.content().modules)));
}

/// It is written in C because a tail call to C, as in `return require("x")`, keeps the caller's
/// frame, and so shows which file is asking.
int require_from_caller(lua_State* lua) {
    constexpr int deepest = 8;
    lua_Debug caller{};
    for (int level = 1; level < deepest && lua_getstack(lua, level, &caller) != 0; ++level) {
        lua_getinfo(lua, "S", &caller);
        if (caller.what[0] != 'C') break;
    }
    lua_settop(lua, 1);
    push_engine(lua);
    lua_getfield(lua, -1, "require_from");
    lua_pushvalue(lua, 1);
    push(lua, caller.short_src);
    lua_callk(lua, 2, 1, 0, [](lua_State*, int, lua_KContext) { return 1; });
    return 1;
}

}  // namespace

std::string_view built_in_script(std::string_view path) {
    return bytes_of(engine_scripts(), path);
}

void open_modules(lua_State* state) {
    define(state, "require", require_from_caller);
    define(state, "engine.load_module", bound<load_module>);
    define(state, "engine.resolve_module", bound<resolve_module>);
    define(state, "engine.guess_module", bound<guess_module>);
    // (name) -> the table of Lua's library, if it is the name of one.
    define(state, "engine.standard_module", [](lua_State* lua) {
        const char* name = luaL_checkstring(lua, 1);
        if (std::ranges::count(standard_modules, name) == 0) return 0;
        lua_getfield(lua, LUA_REGISTRYINDEX, LUA_LOADED_TABLE);
        lua_getfield(lua, -1, name);
        return 1;
    });
}

}  // namespace lintel
