#include "script/api/api.hpp"
#include "script/api/things.hpp"
#include "script/vm/instrument.hpp"
#include "sim/objects/loot.hpp"

// What lua/engine/jobs.lua needs to know of the world and of a task's stack.
namespace lintel {
namespace {

/// () -> three counts, which move with the state of things, with all that lasts, and with items.
int count_changes(lua_State* lua) {
    const Progress& progress = world_of(lua).progress;
    const auto [flags, items, notes] = progress.changes();
    lua_pushinteger(lua, flags);
    lua_pushinteger(lua, (lua_Integer{progress.most_health} << 34U) + flags + items + notes);
    lua_pushinteger(lua, items);
    return 3;
}

/// (thread) -> "endless" or "open", if it is in such a loop of the game's own.
int loop_around(lua_State* lua) {
    // Loops further out than this seldom matter, and each level costs more to reach.
    constexpr int deepest = 32;
    lua_State* thread = lua_tothread(lua, 1);
    if (lua_checkstack(thread, 1) == 0) raise(lua, "not enough memory");
    bool is_open = false;
    lua_Debug frame;
    for (int level = 0; level < deepest && lua_getstack(thread, level, &frame) != 0; ++level) {
        lua_getinfo(thread, "S", &frame);
        if (frame.what[0] == 'C' || std::string_view(frame.short_src) == "[engine]") continue;
        for (int local = 1; const char* name = lua_getlocal(thread, &frame, local); ++local) {
            lua_pop(thread, 1);
            if (name == endless_loop) return give(lua, std::string_view("endless"));
            is_open = is_open || name == open_loop;
        }
    }
    return is_open ? give(lua, std::string_view("open")) : 0;
}

int set_open_job(lua_State* lua) {
    world_of(lua).stage.has_open_job = lua_toboolean(lua, 1) != 0;
    return 0;
}

int keep_drop(lua_State* lua) {
    World& world = world_of(lua);
    if (const auto index = actor_at(lua, 1)) {
        charge(lua, std::ssize(world.lasting_drops));
        std::erase_if(world.lasting_drops,
                      [&](const LastingDrop& drop) { return !world.find(drop.pickup); });
        world.lasting_drops.push_back({world.actor(*index).serial, true});
    }
    return 0;
}

int replace_drop(lua_State* lua) {
    charge(lua, std::ssize(world_of(lua).lasting_drops));
    if (const auto index = actor_at(lua, 1)) replace_keepsake(world_of(lua), *index);
    return 0;
}

int take_snapshot(lua_State* lua) {
    if (Snapshot* snapshot = host_of(lua).around->snapshot)
        update_snapshot(*snapshot, world_of(lua));
    return 0;
}

}  // namespace

void open_jobs(lua_State* lua) {
    add_engine_functions(lua, {{"count_changes", count_changes},
                               {"loop_around", loop_around},
                               {"set_open_job", set_open_job},
                               {"keep_drop", keep_drop},
                               {"replace_drop", replace_drop},
                               {"take_snapshot", take_snapshot}});
}

}  // namespace lintel
