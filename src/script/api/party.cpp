#include "script/api/party.hpp"

#include "sim/ai/ai.hpp"
#include "sim/player/party.hpp"

namespace lintel {
namespace {

int push_hero(lua_State* lua, int number) {
    return push_thing(lua, world_of(lua).actors.hero_index(number));
}

Sharing sharing_of_task(lua_State* lua) {
    push_engine(lua);
    const int top = lua_gettop(lua);
    Sharing sharing = Sharing::everything;
    if (lua_getfield(lua, -1, "role") == LUA_TTABLE) {
        lua_getfield(lua, -1, "is_own");
        sharing = lua_toboolean(lua, -1) != 0 ? Sharing::nothing : Sharing::powers;
    }
    lua_settop(lua, top - 1);
    return sharing;
}

/// If he has left, a partner takes his place, but not as the `hero` of what was his own doing.
void make_current(lua_State* lua, int number, bool is_own = false) {
    World& world = world_of(lua);
    const Player* standing = first_standing(world);
    world.current = world.is_playing(number) ? number : standing != nullptr ? standing->number : 0;
    // The engine's own Lua has a copy of the globals.
    lua_pushglobaltable(lua);
    luaL_getsubtable(lua, LUA_REGISTRYINDEX, "sealed");
    for (int tables = 0; tables < 2; ++tables) {
        push(lua, "hero");
        push_hero(lua, is_own ? number : world.current);
        lua_rawset(lua, -3);
        lua_pop(lua, 1);
    }
}

}  // namespace

void change_heroes(lua_State* lua, ActorIndex index, Sharing needed,
                   const std::function<void(ActorIndex)>& change,
                   const std::function<void(Powers&, const Powers&)>& copy) {
    World& world = world_of(lua);
    if (world.content().players == 1) return change(index);
    std::optional<Powers>& common = world.level.common_powers;
    if (sharing_of_task(lua) < needed || index != world.hero_index(world.player())) {
        if (!common) common = powers_of_first(world);
        define(lua, "engine.has_changed_hero", true);
        return change(index);
    }
    for (const Player& player : world.party()) change(world.hero_index(player));
    if (common) copy(*common, powers_of_first(world));
}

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
    make_current(lua, max_players);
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
        if (lua_isnoneornil(lua, 1)) return make_current(lua, max_players);
        make_current(lua, world.player_of(world.actors.peek(*actor_at(lua, 1))).number,
                     lua_toboolean(lua, 2) != 0);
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
