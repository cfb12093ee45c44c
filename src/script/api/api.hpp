#pragma once

#include <fmt/format.h>
#include "script/vm/host.hpp"

namespace lintel {

// What scripts see of the game. assets/starter/lintel.d.lua describes it.

void open_api(lua_State* lua);

void open_things(lua_State* lua);
void open_actions(lua_State* state);
void open_hero(lua_State* state);
void open_party(lua_State* state);
void open_combat(lua_State* state);
void open_outlines(lua_State* state);
void open_followers(lua_State* state);
void open_game(lua_State* state);
void open_map(lua_State* state);
void open_spawning(lua_State* state);
void open_scene(lua_State* state);
void open_drawing(lua_State* state);
void open_text(lua_State* state);
void open_sound(lua_State* state);
void open_input(lua_State* state);
void open_flags(lua_State* state);

// Each reads a value from Lua's stack, or raises an error that calls it `what`.

std::string_view text_at(lua_State* lua, int index, std::string_view what);
double number_at(lua_State* lua, int index, std::string_view what, double low, double high);
/// Rounded down.
int integer_at(lua_State* lua, int index, std::string_view what, int low, int high);
int integer_at(lua_State* lua, int index, std::string_view what, int low, int high, int otherwise);
Fixed fixed_at(lua_State* lua, int index, std::string_view what, int low, int high);
/// A number from 0 to 1, in 255ths.
int fraction_at(lua_State* lua, int index, std::string_view what = "the amount");
/// The position among `names` of a word in any letter case.
int choice_at(lua_State* lua, int index, std::string_view what,
              std::span<const std::string_view> names);
Facing facing_at(lua_State* lua, int index);
/// "#rrggbb" or "#rrggbbaa", premultiplied.
Pixel colour_at(lua_State* lua, int index, Pixel otherwise);
SpriteId sprite_at(lua_State* lua, int index);
/// Pushes a name that `sprite_at` takes; nil for no sprite.
int push_sprite(lua_State* lua, SpriteId sprite);
ItemId item_at(lua_State* lua, int index);
/// A built-in key, or one of the game's own.
Key key_at(lua_State* lua, int index);
/// What is chosen for item button 1, which is the default, or 2.
ItemId& chosen_item_at(lua_State* lua, int index);
std::uint16_t animation_at(lua_State* lua, int index, const Sprite& sprite);
/// Nil, a boolean, a number or a string.
Value value_at(lua_State* lua, int index);

/// Two numbers, or anything with an `x` and a `y`. It moves `index` past them.
Point take_place(lua_State* lua, int& index);
inline Point place_at(lua_State* lua, int index) {
    return take_place(lua, index);
}
inline std::optional<Point> optional_place_at(lua_State* lua, int index) {
    return lua_isnoneornil(lua, index) ? std::nullopt : std::optional(place_at(lua, index));
}
/// A place, and then a floor. That may also be the place's `z`, and is `z` if neither is given.
Spot spot_at(lua_State* lua, int index, int z = 0);

/// Raises an error if an optional table has a field that is not among `names`.
void check_options(lua_State* lua, int table, std::span<const std::string_view> names);
inline void check_options(lua_State* lua, int table,
                          std::initializer_list<std::string_view> names) {
    check_options(lua, table, std::span(names.begin(), names.size()));
}
/// Pushes a field of an optional table, and returns its index.
int push_option(lua_State* lua, int table, const char* name);

/// Says that there is no such thing, and which of `known` may have been meant.
[[noreturn]] void raise_unknown(lua_State* lua, std::string_view what, std::string_view name,
                                const std::vector<std::string_view>& known,
                                std::string_view remedy);

/// The position of the row that is called `name`. If there is none, the error gives `remedy`, in
/// which {} stands for all the names.
template <typename Rows, typename NameOf = std::identity>
int position_of(lua_State* lua, std::string_view what, std::string_view name, const Rows& rows,
                std::string_view remedy, NameOf name_of_row = {}) {
    const auto found = std::ranges::find(rows, name, name_of_row);
    if (found != rows.end()) return static_cast<int>(std::distance(rows.begin(), found));
    std::vector<std::string_view> known(rows.size());
    std::ranges::transform(rows, known.begin(), name_of_row);
    raise_unknown(lua, what, name, known,
                  fmt::format(fmt::runtime(remedy), fmt::join(known, ", ")));
}

template <typename Table>
std::vector<std::string_view> keys_in(const Table& table) {
    std::vector<std::string_view> keys;
    keys.reserve(table.size());
    for (const auto& entry : table) keys.push_back(entry.first);
    return keys;
}

}  // namespace lintel
