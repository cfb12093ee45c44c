#pragma once

#include <span>
#include "script/vm/host.hpp"

namespace lintel {

// Each reads a value from Lua's stack, or raises an error that calls it `what`.

std::string_view text_at(lua_State* lua, int index, std::string_view what);
double number_at(lua_State* lua, int index, std::string_view what, double low, double high);
/// Rounded down.
int integer_at(lua_State* lua, int index, std::string_view what, int low, int high);
int integer_at(lua_State* lua, int index, std::string_view what, int low, int high, int otherwise);
Fixed fixed_at(lua_State* lua, int index, std::string_view what, int low, int high);
/// The position among `names` of a word in any letter case.
int choice_at(lua_State* lua, int index, std::string_view what,
              std::span<const std::string_view> names);
Facing facing_at(lua_State* lua, int index);
/// "#rrggbb" or "#rrggbbaa", premultiplied.
Pixel colour_at(lua_State* lua, int index, Pixel otherwise);
SpriteId sprite_at(lua_State* lua, int index);
ItemId item_at(lua_State* lua, int index);
std::uint16_t animation_at(lua_State* lua, int index, const Sprite& sprite);
/// Nil, a boolean, a number or a string.
Value value_at(lua_State* lua, int index);

/// Two numbers, or anything with an `x` and a `y`. It moves `index` past them.
Point take_place(lua_State* lua, int& index);

/// Pushes a field of an optional table, and returns its index.
int push_option(lua_State* lua, int table, const char* name);

/// Says that there is no such thing, and which of `known` may have been meant.
[[noreturn]] void raise_unknown(lua_State* lua, std::string_view what, std::string_view name,
                                const std::vector<std::string_view>& known,
                                std::string_view remedy);

// Each pushes a result, and returns 1.
int give(lua_State* lua, bool flag);
int give(lua_State* lua, int number);
int give(lua_State* lua, std::string_view text);
int give_value(lua_State* lua, const Value& value);
int give_fields(lua_State* lua, const std::vector<Field>& fields);

/// Pushes two results in order, and returns 2.
int give(lua_State* lua, const auto& first, const auto& second) {
    give(lua, first);
    return 1 + give(lua, second);
}

/// Sets a field of the table on top, with no metamethod.
template <typename T>
void set_field(lua_State* lua, const char* name, T value) {
    lua_pushstring(lua, name);
    give(lua, value);
    lua_rawset(lua, -3);
}

template <typename Table>
std::vector<std::string_view> keys_in(const Table& table) {
    std::vector<std::string_view> keys;
    keys.reserve(table.size());
    for (const auto& entry : table) keys.push_back(entry.first);
    return keys;
}

}  // namespace lintel
