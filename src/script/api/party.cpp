#include "script/api/party.hpp"

#include "sim/ai/ai.hpp"

namespace lintel {
namespace {

int push_hero(lua_State* lua, int number) {
    return push_thing(lua, world_of(lua).actors.hero_index(number));
}

/// The engine's own Lua has a copy of the globals.
void make_current(lua_State* lua, int number, Sharing sharing) {
    World& world = world_of(lua);
    const Player* standing = first_standing(world);
    world.current = world.is_playing(number) ? number : standing != nullptr ? standing->number : 0;
    host_of(lua).sharing = sharing;
    lua_pushglobaltable(lua);
    luaL_getsubtable(lua, LUA_REGISTRYINDEX, "sealed");
    for (int tables = 0; tables < 2; ++tables) {
        push(lua, "hero");
        push_hero(lua, world.current);
        lua_rawset(lua, -3);
        lua_pop(lua, 1);
    }
}

}  // namespace

void list_heroes(lua_State* lua) {
    luaL_getsubtable(lua, LUA_REGISTRYINDEX, "heroes");
    int count = 0;
    for (const Player& player : world_of(lua).party()) {
        push_hero(lua, player.number);
        lua_rawseti(lua, -2, ++count);
    }
    while (count < max_players) {
        lua_pushnil(lua);
        lua_rawseti(lua, -2, ++count);
    }
    lua_pop(lua, 1);
}

void bind_heroes(lua_State* lua) {
    if (world_of(lua).players.size() == 1) return;
    list_heroes(lua);
    make_current(lua, max_players, Sharing::everything);
    define(lua, "engine.has_party", true);
}

void open_party(lua_State* state) {
    list_heroes(state);
    luaL_getsubtable(state, LUA_REGISTRYINDEX, "heroes");
    lua_setglobal(state, "heroes");
    define(state, "system.most_players", world_of(state).content().players);
    define(state, "engine.has_party", world_of(state).players.size() > 1);
    // (hero, is_own), or nothing for a script that no player has set off.
    define(state, "engine.use_hero", [](lua_State* lua, const World& world) {
        if (lua_isnoneornil(lua, 1)) return make_current(lua, max_players, Sharing::everything);
        make_current(lua, world.player_of(world.actors.peek(*actor_at(lua, 1))).number,
                     lua_toboolean(lua, 2) != 0 ? Sharing::nothing : Sharing::powers);
    });
    define(state, "engine.nearest_hero", [](lua_State* lua, const World& world) {
        const auto index = actor_at(lua, 1);
        return push_hero(lua, index ? nearest_player(world, world.actors[*index]) : 0);
    });
    define(state, "engine.reader_of_dialogue", [](lua_State* lua, const World& world) {
        return push_hero(lua, world.dialogue.player);
    });
}

}  // namespace lintel
