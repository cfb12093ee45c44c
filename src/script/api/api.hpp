#pragma once

#include "script/vm/host.hpp"

namespace lintel {

// What scripts see of the game. assets/starter/lintel.d.lua describes it.

void open_things(lua_State* lua);
void open_actions(lua_State* lua);
void open_events(lua_State* lua);
void open_map(lua_State* lua);
void open_spawning(lua_State* lua);
void open_tiles(lua_State* lua);
void open_progress(lua_State* lua);
void open_scene(lua_State* lua);
void open_drawing(lua_State* lua);
void open_outside(lua_State* lua);
void open_jobs(lua_State* lua);

void warn_of_missing_letter(lua_State* lua, std::u32string_view text);

inline void open_api(lua_State* lua) {
    for (const auto open :
         {open_things, open_actions, open_events, open_map, open_spawning, open_tiles,
          open_progress, open_scene, open_drawing, open_outside, open_jobs})
        open(lua);
}

}  // namespace lintel
