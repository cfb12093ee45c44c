// Reads the table that `map.spawn` is given, which is the first argument.
#pragma once

#include "schema/classes.hpp"
#include "script/api/things.hpp"

namespace lintel {

/// Sets `value` from the option of that name, if there is one. A map would have it as text.
void read_option(lua_State* lua, PropertyId property, std::string& value);
void read_option(lua_State* lua, PropertyId property, SpriteId& value);
void read_option(lua_State* lua, PropertyId property, ItemId& value);
void read_option(lua_State* lua, PropertyId property, MessageId& value);
void read_option(lua_State* lua, PropertyId property, std::vector<Loot>& value);

template <typename T>
void read_option(lua_State* lua, PropertyId property, T& value) {
    std::string text;
    read_option(lua, property, text);
    if (!text.empty() && !parse_value(text, property->type, value))
        raise(lua, "{} is {}; make it {}", property->name, in_quotes(text),
              expected_value(property->type));
}

/// Raises an error for an option that is a misspelling of a property of the class.
void check_spelling_of_options(lua_State* lua, const ObjectClass& type);

/// Adds an object that is no actor to the map, and pushes its marker.
int spawn_zone(lua_State* lua, const ObjectClass& type, std::string_view class_name);

}  // namespace lintel
