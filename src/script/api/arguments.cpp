#include "script/api/arguments.hpp"

#include <fmt/format.h>
#include <cmath>
#include "core/spelling.hpp"
#include "script/api/things.hpp"

namespace lintel {
namespace {

std::string described(lua_State* lua, int index) {
    if (lua_type(lua, index) == LUA_TNUMBER)
        return fmt::format("{}",
                           std::isnan(lua_tonumber(lua, index)) ? NAN : lua_tonumber(lua, index));
    if (lua_type(lua, index) == LUA_TSTRING) return in_quotes(lua_tostring(lua, index));
    return lua_isnoneornil(lua, index) ? "nil" : fmt::format("a {}", luaL_typename(lua, index));
}

}  // namespace

std::string_view text_at(lua_State* lua, int index, std::string_view what) {
    std::size_t size = 0;
    const char* letters = lua_tolstring(lua, index, &size);
    if (letters == nullptr) raise(lua, "{} is {}; make it a string", what, described(lua, index));
    constexpr std::size_t longest = 1 << 16;
    if (size > longest) raise(lua, "{} passes the limit of {} bytes; shorten it", what, longest);
    if (size > 64) charge(lua, static_cast<std::int64_t>(size));
    return {letters, size};
}

double number_at(lua_State* lua, int index, std::string_view what, double low, double high) {
    int is_number = 0;
    const double number = lua_tonumberx(lua, index, &is_number);
    if (is_number == 0 || !(number >= low && number <= high))
        raise(lua, "{} is {}; make it a number from {} to {}", what, described(lua, index), low,
              high);
    return number;
}

int integer_at(lua_State* lua, int index, std::string_view what, int low, int high) {
    const double number = number_at(lua, index, what, low, high);
    const auto whole = static_cast<int>(number);
    return whole > number ? whole - 1 : whole;
}

int integer_at(lua_State* lua, int index, std::string_view what, int low, int high, int otherwise) {
    return lua_isnoneornil(lua, index) ? otherwise : integer_at(lua, index, what, low, high);
}

Fixed fixed_at(lua_State* lua, int index, std::string_view what, int low, int high) {
    return {static_cast<std::int32_t>(number_at(lua, index, what, low, high) * Fixed::one)};
}

int choice_at(lua_State* lua, int index, std::string_view what,
              std::span<const std::string_view> names) {
    const std::string_view name = text_at(lua, index, what);
    const auto found = std::find(names.begin(), names.end(), lower(name));
    if (found == names.end())
        raise_unknown(lua, what, name, {names.begin(), names.end()},
                      fmt::format("use one of: {}", fmt::join(names, ", ")));
    return static_cast<int>(found - names.begin());
}

Facing facing_at(lua_State* lua, int index) {
    return all_facings[choice_at(lua, index, "facing", facing_names)];
}

Pixel colour_at(lua_State* lua, int index, Pixel otherwise) {
    if (lua_isnoneornil(lua, index)) return otherwise;
    const std::string_view text = text_at(lua, index, "the color");
    const auto colour = parse_colour(text, AlphaDigits::last);
    if (!colour || !text.starts_with('#'))
        raise(lua, "the color is {}; write it as #rrggbb or #rrggbbaa", in_quotes(text));
    return premultiplied(*colour);
}

SpriteId sprite_at(lua_State* lua, int index) {
    const Content& content = world_of(lua).content();
    if (lua_isnoneornil(lua, index)) return SpriteId::invisible;
    const std::string name = lower(text_at(lua, index, "the sprite"));
    if (const auto found = content.sprite_names.find(name); found != content.sprite_names.end())
        return found->second;
    const auto number =
        name.starts_with('#')
            ? parse_int(name.substr(1), 0, static_cast<int>(content.sprites.size()) - 1)
            : std::nullopt;
    if (!number)
        raise_unknown(lua, "sprite", name, keys_in(content.sprite_names),
                      "describe it under [sprites] in lintel.toml, or write its file's whole path "
                      "in one string");
    return static_cast<SpriteId>(*number);
}

ItemId item_at(lua_State* lua, int index) {
    const std::vector<Item>& items = world_of(lua).content().items;
    const std::string name = lower(text_at(lua, index, "the item"));
    const auto found = std::find_if(items.begin() + 1, items.end(),
                                    [&](const Item& item) { return item.name == name; });
    if (found != items.end()) return static_cast<ItemId>(found - items.begin());
    std::vector<std::string_view> known;
    known.reserve(items.size());
    for (const Item& item : items) known.push_back(item.name);
    raise_unknown(lua, "item", name, known, "describe it under [items] in lintel.toml");
}

std::uint16_t animation_at(lua_State* lua, int index, const Sprite& sprite) {
    const std::string name = lower(text_at(lua, index, "the animation"));
    const auto found = std::find_if(sprite.animations.begin(), sprite.animations.end(),
                                    [&](const auto& at) { return at.first == name; });
    if (found != sprite.animations.end())
        return static_cast<std::uint16_t>(found - sprite.animations.begin());
    const std::vector<std::string_view> known = keys_in(sprite.animations);
    raise_unknown(lua, "animation", name, known,
                  known.empty() ? "name the sprite's animations"
                                : fmt::format("this sprite has: {}", fmt::join(known, ", ")));
}

Value value_at(lua_State* lua, int index) {
    if (lua_isnoneornil(lua, index)) return {};
    if (lua_isboolean(lua, index)) return lua_toboolean(lua, index) != 0;
    if (lua_isinteger(lua, index) != 0) return std::int64_t{lua_tointeger(lua, index)};
    if (lua_type(lua, index) == LUA_TSTRING) return std::string(text_at(lua, index, "the string"));
    if (lua_type(lua, index) != LUA_TNUMBER || std::isnan(lua_tonumber(lua, index)))
        raise(lua, "{} cannot be kept; use booleans, numbers and strings", described(lua, index));
    return lua_tonumber(lua, index);
}

Point take_place(lua_State* lua, int& index) {
    const auto pixel_at = [&](int x, int y) {
        return Point{integer_at(lua, x, "x", -farthest_pixel, farthest_pixel),
                     integer_at(lua, y, "y", -farthest_pixel, farthest_pixel)};
    };
    if (!lua_istable(lua, index)) {
        if (lua_isnoneornil(lua, index))
            raise(lua, "the place is nil; give x and y, or a thing or marker that exists");
        index += 2;
        return pixel_at(index - 2, index - 1);
    }
    const int table = index++;
    if (const auto actor = is_thing(lua, table) ? actor_at(lua, table) : std::nullopt)
        return world_of(lua).actors[*actor].foot();
    lua_getfield(lua, table, "x");
    lua_getfield(lua, table, "y");
    const Point place = pixel_at(-2, -1);
    lua_pop(lua, 2);
    return place;
}

int push_option(lua_State* lua, int table, const char* name) {
    if (lua_isnoneornil(lua, table)) {
        lua_pushnil(lua);
    } else if (lua_istable(lua, table)) {
        lua_getfield(lua, table, name);
    } else {
        raise(lua, "the options are {}; make them a table", described(lua, table));
    }
    return lua_gettop(lua);
}

void raise_unknown(lua_State* lua, std::string_view what, std::string_view name,
                   const std::vector<std::string_view>& known, std::string_view remedy) {
    raise(lua, "there is no {} {}{}; {}", what, in_quotes(name), did_you_mean(name, known), remedy);
}

int give(lua_State* lua, bool flag) {
    lua_pushboolean(lua, flag ? 1 : 0);
    return 1;
}

int give(lua_State* lua, int number) {
    lua_pushinteger(lua, number);
    return 1;
}

int give(lua_State* lua, std::string_view text) {
    lua_pushlstring(lua, text.data(), text.size());
    return 1;
}

int give_value(lua_State* lua, const Value& value) {
    luaL_checkstack(lua, 1, nullptr);
    if (const auto* flag = std::get_if<bool>(&value)) return give(lua, *flag);
    if (const auto* text = std::get_if<std::string>(&value)) return give(lua, *text);
    if (const auto* whole = std::get_if<std::int64_t>(&value)) {
        lua_pushinteger(lua, *whole);
    } else if (const auto* number = std::get_if<double>(&value)) {
        lua_pushnumber(lua, *number);
    } else {
        lua_pushnil(lua);
    }
    return 1;
}

int give_fields(lua_State* lua, const std::vector<Field>& fields) {
    luaL_checkstack(lua, 3, nullptr);
    lua_newtable(lua);
    int items = 0;
    for (const Field& field : fields) {
        field.name.empty() ? give(lua, ++items) : give(lua, field.name);
        field.value == Value{} ? give_fields(lua, field.parts) : give_value(lua, field.value);
        lua_rawset(lua, -3);
    }
    return 1;
}

}  // namespace lintel
