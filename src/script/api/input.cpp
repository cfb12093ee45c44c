#include "schema/keys.hpp"
#include "script/api/api.hpp"

namespace lintel {
namespace {

Key key_at(lua_State* lua) {
    return static_cast<Key>(choice_at(lua, 1, "key", key_names));
}

}  // namespace

void open_input(lua_State* state) {
    define(state, "keys.held", [](lua_State* lua, World& world) {
        return push(lua, world.player().input.now.has(key_at(lua)));
    });
    define(state, "keys.pressed", [](lua_State* lua, World& world) {
        const auto& input = world.player().input;
        if (lua_isnone(lua, 1))
            return push(lua, (bits_of(input.now) & ~bits_of(input.before)) != 0);
        return push(lua, input.pressed(key_at(lua)));
    });
    define(state, "system.controls", [](lua_State* lua, World& world) {
        lua_newtable(lua);
        for (const ControlInfo& control : control_table) {
            if (control.id != rewind_key || world.content().offers_rewind)
                append_table(lua, "name", control.name, "label", control.label);
        }
        return 1;
    });
}

}  // namespace lintel
