#include "script/scripts_native_behaviors.hpp"

#include "script/api/things.hpp"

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
    const Actor& actor = world.actor(*index);
    host_of(lua).fault = {world.map().file, world.label(actor.name).line,
                          fmt::format("the C++ behaviour {} failed for {}: {}",
                                      in_quotes(module.substr(module.find('.') + 1)),
                                      in_quotes(world.name_of(actor)), cause)};
    raise(lua, "a behaviour has failed");
}

int return_upvalue(lua_State* lua) {
    lua_pushvalue(lua, lua_upvalueindex(1));
    return 1;
}

}  // namespace

bool push_native_module(lua_State* lua, const std::string& module) {
    const NativeBehaviors* behaviors = host_of(lua).around->behaviors;
    if (behaviors == nullptr || !behaviors->contains(module)) return false;
    lua_pushstring(lua, module.c_str());
    lua_pushcclosure(lua, run_native_behavior, 1);
    lua_pushcclosure(lua, return_upvalue, 1);
    return true;
}

}  // namespace lintel
