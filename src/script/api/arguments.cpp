#include <cmath>
#include "script/api/things.hpp"
#include "script/vm/tables.hpp"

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
    const char* text = lua_tolstring(lua, index, &size);
    if (text == nullptr) raise(lua, "{} is {}; make it a string", what, described(lua, index));
    constexpr std::size_t longest = 1 << 16;
    if (size > longest) raise(lua, "{} passes the limit of {} bytes; shorten it", what, longest);
    if (size > 64) charge(lua, static_cast<std::int64_t>(size));
    return {text, size};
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
    const auto truncated = static_cast<int>(number);
    return truncated > number ? truncated - 1 : truncated;
}

int integer_at(lua_State* lua, int index, std::string_view what, int low, int high, int otherwise) {
    return lua_isnoneornil(lua, index) ? otherwise : integer_at(lua, index, what, low, high);
}

Fixed fixed_at(lua_State* lua, int index, std::string_view what, int low, int high) {
    return {static_cast<std::int32_t>(number_at(lua, index, what, low, high) * Fixed::one)};
}

int fraction_at(lua_State* lua, int index, std::string_view what) {
    return static_cast<int>(std::lround(number_at(lua, index, what, 0, 1) * 255));
}

int choice_at(lua_State* lua, int index, std::string_view what,
              std::span<const std::string_view> names) {
    const std::string_view name = text_at(lua, index, what);
    const auto found = std::ranges::find(names, lower(name));
    if (found != names.end()) return static_cast<int>(found - names.begin());
    return position_of(lua, what, name, names, "use one of: {}");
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
    if (number) return static_cast<SpriteId>(*number);
    raise_unknown(
        lua, "sprite", name, keys_in(content.sprite_names),
        "describe it under [sprites] in lintel.toml, or write its file's whole path in one string");
}

int push_sprite(lua_State* lua, SpriteId sprite) {
    if (sprite == SpriteId::invisible) return push(lua, std::monostate{});
    for (const auto& [name, id] : world_of(lua).content().sprite_names) {
        if (id == sprite) return push(lua, name);
    }
    return push(lua, fmt::format("#{}", static_cast<unsigned>(sprite)));
}

ItemId item_at(lua_State* lua, int index) {
    const auto items = std::span(world_of(lua).content().items).subspan(1);  // Past `ItemId::none`.
    const std::string name = lower(text_at(lua, index, "the item"));
    return static_cast<ItemId>(1 + position_of(lua, "item", name, items,
                                               "describe it under [items] in lintel.toml",
                                               &Item::name));
}

std::uint16_t animation_at(lua_State* lua, int index, const Sprite& sprite) {
    const std::string name = lower(text_at(lua, index, "the animation"));
    const char* remedy =
        sprite.animations.empty() ? "name the sprite's animations" : "this sprite has: {}";
    return static_cast<std::uint16_t>(
        position_of(lua, "animation", name, sprite.animations, remedy,
                    &decltype(Sprite::animations)::value_type::first));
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

Spot spot_at(lua_State* lua, int index, int z) {
    int next = index;
    const Point place = take_place(lua, next);
    lua_settop(lua, next);
    if (lua_isnil(lua, next) && lua_istable(lua, index)) next = push_option(lua, index, "z");
    return {place.x, place.y, integer_at(lua, next, "z", lowest_z, highest_z, z)};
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

void check_options(lua_State* lua, int table, std::span<const std::string_view> names) {
    if (lua_isnoneornil(lua, table)) return;
    if (!lua_istable(lua, table))
        raise(lua, "the options are {}; make them a table", described(lua, table));
    table = lua_absindex(lua, table);
    unwrap_proxy(lua, table);
    // Lua's own order differs from run to run, so the error names the least.
    std::optional<std::string> unknown;
    for (lua_pushnil(lua); lua_next(lua, table) != 0; lua_pop(lua, 1)) {
        const bool is_text = lua_type(lua, -2) == LUA_TSTRING;
        if (is_text && std::ranges::count(names, lua_tostring(lua, -2)) > 0) continue;
        const std::string name = is_text ? lua_tostring(lua, -2) : described(lua, -2);
        if (!unknown || name < *unknown) unknown = name;
    }
    if (unknown) position_of(lua, "option", *unknown, names, "use one of: {}");
}

void raise_unknown(lua_State* lua, std::string_view what, std::string_view name,
                   const std::vector<std::string_view>& known, std::string_view remedy) {
    raise(lua, "there is no {} {}{}; {}", what, in_quotes(name), did_you_mean(name, known), remedy);
}

bool is_slip_for(std::string_view word, std::string_view name) {
    if (word == name || name.size() < 5 || word.size() > name.size() + 2 ||
        word.size() + 2 < name.size())
        return false;
    const auto plain = [](std::string_view text) {
        std::string letters = lower(text);
        std::erase(letters, '_');
        if (letters.ends_with("our")) letters.erase(letters.size() - 2, 1);
        letters.erase(std::unique(letters.begin(), letters.end()), letters.end());
        return letters;
    };
    const std::string typed = plain(word);
    const std::string meant = plain(name);
    if (typed == meant) return true;
    const auto at =
        static_cast<std::size_t>(std::ranges::mismatch(typed, meant).in2 - meant.begin());
    if (at == 0 || at == meant.size()) return false;
    std::string swapped = meant;
    if (at + 1 < meant.size()) std::swap(swapped[at], swapped[at + 1]);
    // A word that only lacks its ending, such as "drop", is a word too.
    return typed == swapped ||
           (name.size() >= 6 && at + 1 < meant.size() && typed == std::string(meant).erase(at, 1));
}

Rect box_at(lua_State* lua, int index, int reach) {
    if (!lua_istable(lua, index))
        raise(lua, "the box is {}; make it a table with x, y, width and height",
              described(lua, index));
    index = lua_absindex(lua, index);
    const auto part = [&](const char* name, int low) {
        const int value = integer_at(lua, push_option(lua, index, name), name, low, reach);
        lua_pop(lua, 1);
        return value;
    };
    const Point corner{part("x", -reach), part("y", -reach)};
    return Rect::at(corner, {part("width", 0), part("height", 0)});
}

int push_box(lua_State* lua, Rect box) {
    lua_createtable(lua, 0, 4);
    set_fields(lua, "x", box.left, "y", box.top, "width", box.width(), "height", box.height());
    return 1;
}

}  // namespace lintel
