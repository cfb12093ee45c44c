#include "script/api/api.hpp"
#include "script/api/arguments.hpp"

namespace lintel {
namespace {

/// (request, ...) -> the answer.
int ask_outside(lua_State* lua) {
    constexpr int steps_per_request = 50'000;  // It may read a file, and its answer is kept.
    charge(lua, steps_per_request);
    Values arguments;
    for (int index = 2; index <= lua_gettop(lua); ++index)
        arguments.push_back(value_at(lua, index));
    const Values answer =
        host_of(lua).around->outside.ask(text_at(lua, 1, "the request"), arguments);
    luaL_checkstack(lua, static_cast<int>(answer.size()), nullptr);
    for (const Value& value : answer) give_value(lua, value);
    return static_cast<int>(answer.size());
}

int list_languages(lua_State* lua) {
    const World& world = world_of(lua);
    lua_newtable(lua);
    int count = 0;
    for (const Language& language : world.content().languages) {
        lua_createtable(lua, 0, 3);
        set_field<std::string_view>(lua, "code", language.code);
        set_field<std::string_view>(lua, "name", language.name);
        set_field(lua, "in_use", &language == &world.language());
        lua_rawseti(lua, -2, ++count);
    }
    return 1;
}

int ticks_so_far(lua_State* lua) {
    return give_value(lua, std::int64_t{world_of(lua).tick});
}

}  // namespace

void open_outside(lua_State* lua) {
    add_engine_functions(lua, {{"ask", ask_outside}});
    add_functions(lua, "system", {{"languages", list_languages}, {"ticks", ticks_so_far}});
    lua_getglobal(lua, "system");
    set_field<std::string_view>(lua, "title", world_of(lua).content().title);
    set_field(lua, "has_title_screen", world_of(lua).content().has_title);
    set_field(lua, "offers_rewind", world_of(lua).content().offers_rewind);
    lua_pop(lua, 1);
}

}  // namespace lintel
