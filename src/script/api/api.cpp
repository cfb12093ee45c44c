#include "script/api/api.hpp"

#include "script/api/looks.hpp"

namespace lintel {

void open_api(lua_State* lua) {
    for (const auto open : {
             open_things,
             open_actions,
             open_hero,
             open_party,
             open_combat,
             open_outlines,
             open_followers,
             open_game,
             open_flags,
             open_input,
             open_map,
             open_spawning,
             open_scene,
             open_drawing,
             open_looks,
             open_text,
             open_sound,
         })
        open(lua);
}

}  // namespace lintel
