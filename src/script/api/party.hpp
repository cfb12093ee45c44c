// Which of several heroes a script is about.
#pragma once

#include "script/api/things.hpp"

namespace lintel {

/// Brings the list `heroes` up to date.
void list_heroes(lua_State* lua);
/// The same, and makes `hero` the first who has not fallen.
void bind_heroes(lua_State* lua);

/// Calls `change(index)` for a hero, and for his partners too if the script that is running shares
/// that much with them.
template <typename Change>
void change_heroes(lua_State* lua, ActorIndex index, Sharing needed, Change change) {
    change(index);
    const World& world = world_of(lua);
    if (host_of(lua).sharing < needed || index != world.hero_index(world.player())) return;
    for (const Player& player : world.party()) {
        if (player.number != world.current) change(world.hero_index(player));
    }
}

}  // namespace lintel
