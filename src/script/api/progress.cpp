#include "schema/keys.hpp"
#include "schema/limits.hpp"
#include "script/api/api.hpp"
#include "sim/objects/loot.hpp"

namespace lintel {
namespace {

int read_flag(lua_State* lua) {
    const Progress::Notes& notes = world_of(lua).progress.notes();
    const auto found = notes.find(text_at(lua, 2, "a flag's name"));
    return found == notes.end() ? 0 : give(lua, found->second);
}

int write_flag(lua_State* lua) {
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

int next_flag(lua_State* lua) {
    const Progress::Notes& notes = world_of(lua).progress.notes();
    const auto found = lua_isnoneornil(lua, 2)
                           ? notes.begin()
                           : notes.upper_bound(text_at(lua, 2, "a flag's name"));
    if (found == notes.end()) return 0;
    return give(lua, found->first, found->second);
}

int each_flag(lua_State* lua) {
    return give(lua, next_flag);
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
    for (std::size_t index = 1; index < items.size(); ++index) {
        const int count = world.progress.count(static_cast<ItemId>(index));
        if (count > 0)
            append_table(lua, "name", items[index].name, "count", count, "usable",
                         items[index].takes_the_key());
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
    const Values answer = host_of(lua).environment->host_api.ask(
        {kind, text != nullptr ? *text : "", value_at(lua, 2)});
    luaL_checkstack(lua, static_cast<int>(answer.size()), nullptr);
    for (const Value& value : answer) give(lua, value);
    return static_cast<int>(answer.size());
}

int list_languages(lua_State* lua) {
    const World& world = world_of(lua);
    lua_newtable(lua);
    for (const Language& language : world.content().languages)
        append_table(lua, "code", language.code, "name", language.name, "in_use",
                     &language == &world.language());
    return 1;
}

int list_controls(lua_State* lua) {
    lua_newtable(lua);
    for (const ControlInfo& control : control_table) {
        if (control.id != rewind_key || world_of(lua).content().offers_rewind)
            append_table(lua, "name", control.name, "label", control.label);
    }
    return 1;
}

int ticks_so_far(lua_State* lua) {
    return give(lua, world_of(lua).tick);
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
        lua, {{"read_flag", read_flag}, {"write_flag", write_flag}, {"each_flag", each_flag}});

    push_engine(lua);
    luaL_getsubtable(lua, -1, "requests");
    for (const RequestInfo& request : request_kinds) {
        if (!request.is_for_scripts) continue;
        lua_pushinteger(lua, static_cast<lua_Integer>(request.id));
        lua_pushcclosure(lua, send_request, 1);
        lua_setfield(lua, -2, std::string(request.name).c_str());
    }
    lua_pop(lua, 2);

    const Content& content = world_of(lua).content();
    add_functions(
        lua, "system",
        {{"languages", list_languages}, {"controls", list_controls}, {"ticks", ticks_so_far}},
        "title", content.title, "has_title_screen", content.has_title, "offers_rewind",
        content.offers_rewind);
}

}  // namespace lintel
