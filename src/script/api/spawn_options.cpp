#include "script/api/spawn_options.hpp"
#include "script/vm/tables.hpp"

namespace lintel {
namespace {

/// A number, a boolean or a string, as a map would write it. Empty for anything else.
std::string as_property_text(lua_State* lua, int index) {
    if (lua_isboolean(lua, index)) return lua_toboolean(lua, index) != 0 ? "true" : "false";
    if (lua_type(lua, index) == LUA_TNUMBER) return fmt::format("{}", lua_tonumber(lua, index));
    return lua_type(lua, index) == LUA_TSTRING ? std::string(text_at(lua, index, "the text")) : "";
}

ItemId item_called(lua_State* lua, std::string_view name) {
    push(lua, name);
    const ItemId item = item_at(lua, -1);
    lua_pop(lua, 1);
    return item;
}

}  // namespace

void read_option(lua_State* lua, PropertyId property, std::string& value) {
    const int index = push_option(lua, 1, std::string(property->name).c_str());
    if (lua_istable(lua, index)) {
        unwrap_proxy(lua, index);
        std::vector<std::string> entries;
        for (int at = 1; lua_rawgeti(lua, index, at) != LUA_TNIL; ++at, lua_pop(lua, 1))
            entries.push_back(as_property_text(lua, -1));
        value = fmt::format("{}", fmt::join(entries, ","));
    } else if (!lua_isnil(lua, index)) {
        value = as_property_text(lua, index);
    }
    lua_settop(lua, index - 1);
}

void read_option(lua_State* lua, PropertyId property, SpriteId& value) {
    const int index = push_option(lua, 1, std::string(property->name).c_str());
    if (!lua_isnil(lua, index)) value = sprite_at(lua, index);
    lua_pop(lua, 1);
}

void read_option(lua_State* lua, PropertyId property, ItemId& value) {
    std::string name;
    read_option(lua, property, name);
    if (name == "false") value = ItemId::none;
    if (!name.empty() && name != "false") value = item_called(lua, name == "true" ? "key" : name);
}

void read_option(lua_State* lua, PropertyId property, MessageId& value) {
    std::string text;
    read_option(lua, property, text);
    if (!text.empty()) value = add_message(lua, text);
}

void read_option(lua_State* lua, PropertyId property, std::vector<Loot>& value) {
    std::string list;
    read_option(lua, property, list);
    if (list.empty()) return;
    value.clear();
    for (const std::string_view entry : split(list, ",")) {
        Loot loot;
        const auto name = parse_loot(entry, loot);
        if (!name)
            raise(lua,
                  "{} is not an item; write NAME or NAME:AMOUNT, and then any chance, as in "
                  "\"coin:5 25%\"",
                  in_quotes(entry));
        loot.item = item_called(lua, *name);
        value.push_back(loot);
    }
}

MessageId add_message(lua_State* lua, std::string_view text) {
    constexpr std::size_t most = 1 << 14;
    World& world = world_of(lua);
    std::vector<std::string>& own = world.level.own_messages;
    charge(lua, std::ssize(own));
    const std::size_t at = std::ranges::find(own, text) - own.begin();
    if (at == most)
        raise(lua, "things have been given over {} different texts to say; handle `talk` instead",
              most);
    if (at == own.size()) own.emplace_back(text);
    return static_cast<MessageId>(world.content().messages.size() + at);
}

void check_spelling_of_options(lua_State* lua, const ObjectClass& type) {
    // Lua's own order differs from run to run, so the error names the least.
    std::optional<std::pair<std::string, std::string_view>> slip;
    for (lua_pushnil(lua); lua_next(lua, 1) != 0; lua_pop(lua, 1)) {
        if (lua_type(lua, -2) != LUA_TSTRING) continue;
        const std::string_view word = lua_tostring(lua, -2);
        for (const PropertyInfo& row : property_table) {
            if (type.takes(row) && is_slip_for(word, row.name) && (!slip || word < slip->first))
                slip.emplace(word, row.name);
        }
    }
    if (slip)
        raise(lua,
              "there is no property {} (did you mean {}?); for a field of your own, choose a name "
              "that is less like it",
              in_quotes(slip->first), in_quotes(slip->second));
}

}  // namespace lintel
