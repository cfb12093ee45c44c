#include "schema/limits.hpp"
#include "script/api/api.hpp"
#include "script/api/arguments.hpp"
#include "sim/objects/loot.hpp"

namespace lintel {
namespace {

int read_note(lua_State* lua) {
    const Progress::Notes& notes = world_of(lua).progress.notes();
    const auto found = notes.find(text_at(lua, 2, "a flag's name"));
    return found == notes.end() ? 0 : give_value(lua, found->second);
}

int write_note(lua_State* lua) {
    Progress& progress = world_of(lua).progress;
    const std::string_view name = text_at(lua, 2, "a flag's name");
    const Value value = value_at(lua, 3);
    const auto* text = std::get_if<std::string>(&value);
    if (name.size() > Progress::longest_note ||
        (text != nullptr && text->size() > Progress::longest_note))
        raise(lua, "a flag's name or text passes the limit of {} bytes; shorten it",
              Progress::longest_note);
    if (progress.notes().size() >= Progress::max_notes && value != Value{} &&
        !progress.notes().contains(name))
        raise(lua, "there are {} flags, which is the limit; set those that are done with to nil",
              Progress::max_notes);
    progress.note(name, value);
    return 0;
}

int next_note(lua_State* lua) {
    const Progress::Notes& notes = world_of(lua).progress.notes();
    const auto found = lua_isnoneornil(lua, 2)
                           ? notes.begin()
                           : notes.upper_bound(text_at(lua, 2, "a flag's name"));
    if (found == notes.end()) return 0;
    give(lua, found->first);
    return 1 + give_value(lua, found->second);
}

int each_note(lua_State* lua) {
    lua_pushcfunction(lua, next_note);
    return 1;
}

int amount_at(lua_State* lua, int index) {
    return integer_at(lua, index, "the amount", 0, limits::item_count, 1);
}

int count_item(lua_State* lua) {
    return give(lua, world_of(lua).progress.count(item_at(lua, 1)));
}

int give_item(lua_State* lua) {
    const ItemId item = item_at(lua, 1);
    if (const int amount = amount_at(lua, 2); amount > 0) give(world_of(lua), item, amount);
    return 0;
}

int spend_item(lua_State* lua) {
    Progress& progress = world_of(lua).progress;
    const ItemId item = item_at(lua, 1);
    const int left = progress.count(item) - amount_at(lua, 2);
    if (left >= 0) progress.set_count(item, left);
    return give(lua, left >= 0);
}

int list_items(lua_State* lua) {
    const World& world = world_of(lua);
    const std::vector<Item>& items = world.content().items;
    lua_newtable(lua);
    int held = 0;
    for (std::size_t index = 1; index < items.size(); ++index) {
        const int count = world.progress.count(static_cast<ItemId>(index));
        if (count == 0) continue;
        lua_createtable(lua, 0, 3);
        set_field<std::string_view>(lua, "name", items[index].name);
        set_field(lua, "count", count);
        set_field(lua, "usable", items[index].takes_the_key());
        lua_rawseti(lua, -2, ++held);
    }
    return 1;
}

int chosen_item(lua_State* lua) {
    const World& world = world_of(lua);
    return world.progress.chosen == ItemId::none
               ? 0
               : give(lua, world.content().item(world.progress.chosen).name);
}

int choose_item(lua_State* lua) {
    World& world = world_of(lua);
    const ItemId item = lua_isnoneornil(lua, 1) ? ItemId::none : item_at(lua, 1);
    const Item& kind = world.content().item(item);
    if (item != ItemId::none && !kind.takes_the_key())
        raise(lua, "{} has no use for the item key; give it a script in scripts/items",
              in_quotes(kind.name));
    world.progress.chosen = item;
    return 0;
}

/// (name, value) -> the answer. Its upvalue is the kind of request.
int send_request(lua_State* lua) {
    constexpr int steps_per_request = 50'000;  // It may read a file, and its answer is logged.
    charge(lua, steps_per_request);
    lua_settop(lua, 2);
    const Value name = value_at(lua, 1);
    const auto* text = std::get_if<std::string>(&name);
    const auto kind = static_cast<RequestKind>(lua_tointeger(lua, lua_upvalueindex(1)));
    const Values answer =
        host_of(lua).around->host_api.ask({kind, text != nullptr ? *text : "", value_at(lua, 2)});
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

void open_progress(lua_State* lua) {
    add_functions(lua, "items",
                  {{"count", count_item},
                   {"give", give_item},
                   {"spend", spend_item},
                   {"list", list_items},
                   {"chosen", chosen_item},
                   {"choose", choose_item}});
    add_engine_functions(
        lua, {{"read_flag", read_note}, {"write_flag", write_note}, {"each_flag", each_note}});
}

void open_outside(lua_State* lua) {
    push_engine(lua);
    luaL_getsubtable(lua, -1, "requests");
    for (const RequestInfo& request : request_kinds) {
        if (!request.is_for_scripts) continue;
        lua_pushinteger(lua, static_cast<lua_Integer>(request.id));
        lua_pushcclosure(lua, send_request, 1);
        lua_setfield(lua, -2, std::string(request.name).c_str());
    }
    lua_pop(lua, 2);

    add_functions(lua, "system", {{"languages", list_languages}, {"ticks", ticks_so_far}});
    lua_getglobal(lua, "system");
    set_field<std::string_view>(lua, "title", world_of(lua).content().title);
    set_field(lua, "has_title_screen", world_of(lua).content().has_title);
    set_field(lua, "offers_rewind", world_of(lua).content().offers_rewind);
    lua_pop(lua, 1);
}

}  // namespace lintel
