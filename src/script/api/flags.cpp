// What the table `flags` is made of.
#include "script/api/api.hpp"

namespace lintel {
namespace {

int next_flag(lua_State* lua) {
    const Progress::ScriptFlags& script_flags = world_of(lua).progress.script_flags();
    const auto found = lua_isnoneornil(lua, 2)
                           ? script_flags.begin()
                           : script_flags.upper_bound(text_at(lua, 2, "a flag's name"));
    if (found == script_flags.end()) return 0;
    return push(lua, found->first, found->second);
}

}  // namespace

void open_flags(lua_State* state) {
    define(state, "engine.read_flag", [](lua_State* lua, World& world) {
        const Progress::ScriptFlags& script_flags = world.progress.script_flags();
        const auto found = script_flags.find(text_at(lua, 2, "a flag's name"));
        return found == script_flags.end() ? 0 : push(lua, found->second);
    });
    define(state, "engine.write_flag", [](lua_State* lua, World& world) {
        Progress& progress = world.progress;
        const std::string_view name = text_at(lua, 2, "a flag's name");
        const Value value = value_at(lua, 3);
        const auto* text = std::get_if<std::string>(&value);
        if (name.size() > Progress::longest_script_flag ||
            (text != nullptr && text->size() > Progress::longest_script_flag))
            raise(lua, "a flag's name or text passes the limit of {} bytes; shorten it",
                  Progress::longest_script_flag);
        if (progress.script_flags().size() >= Progress::max_script_flags && value != Value{} &&
            !progress.script_flags().contains(name))
            raise(lua,
                  "there are {} flags, which is the limit; set those that are done with to nil",
                  Progress::max_script_flags);
        progress.set_script_flag(name, value);
    });
    define(state, "engine.each_flag", [](lua_State* lua) { return push(lua, next_flag); });
}

}  // namespace lintel
