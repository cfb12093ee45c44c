#include "script/api/places.hpp"

namespace lintel {

std::uint32_t map_called(lua_State* lua, const std::string& name) {
    const Content& content = world_of(lua).content();
    if (name.empty()) return world_of(lua).map_index();
    if (const auto found = content.map_names.find(name); found != content.map_names.end())
        return found->second;
    std::vector<std::string_view> known;
    for (const Map& map : content.maps) {
        if (lower(map.name) == name || lower(map.key) == name)
            return static_cast<std::uint32_t>(&map - content.maps.data());
        known.push_back(map.name);
    }
    raise_unknown(lua, "map", name, known,
                  "write its file's whole path in one string, as in \"cave.tmx#entry\"");
}

Destination destination_at(lua_State* lua, int given) {
    const std::string text = lower(text_at(lua, given, "the destination"));
    const std::size_t mark = std::min(text.rfind('#'), text.size());
    const std::uint32_t index = map_called(lua, std::string(trim(text.substr(0, mark))));
    const std::string name(trim(text.substr(std::min(mark + 1, text.size()))));
    const Map& map = world_of(lua).content().maps[index];
    if (name.empty() && map.places_hero)
        return {index, map.hero.def.position.floor(), map.hero.def.z, map.hero.def.facing};
    std::vector<std::string_view> known;
    for (const Marker& marker : map.markers.all()) {
        if (!name.empty() && is_called(marker.name, name))
            return {index, marker.foot, marker.z, marker.facing,
                    marker.is_door ? marker.area : Rect{}};
        known.push_back(marker.name);
    }
    for (const PlacedActor& actor : map.actors) {
        if (is_called(map.label(actor.def.name).name, name))
            return {index, actor.def.position.floor(), actor.def.z};
    }
    raise_unknown(lua, fmt::format("object in {} called", map.name), name, known,
                  "name the spot to arrive at after a #");
}

Destination destination_given(lua_State* lua) {
    const World& world = world_of(lua);
    const bool names_a_map = lua_type(lua, 1) == LUA_TSTRING;
    if (names_a_map && lua_isnoneornil(lua, 2)) return destination_at(lua, 1);
    const std::uint32_t map =
        names_a_map ? map_called(lua, lower(trim(text_at(lua, 1, "the map")))) : world.map_index();
    const int place = names_a_map ? 2 : 1;
    const Spot spot = spot_at(lua, place, names_a_map ? 0 : world.hero().z);
    Destination to{map, {spot.x, spot.y}, spot.z};
    if (const Rect bounds = world.content().maps[map].bounds; !bounds.grown(1).contains(to.foot))
        raise(lua, "{}, {} is outside the map; keep x from {} to {}, and y from {} to {}", spot.x,
              spot.y, bounds.left, bounds.right, bounds.top, bounds.bottom);
    if (lua_istable(lua, place) && !is_thing(lua, place) &&
        lua_getfield(lua, place, "facing") != LUA_TNIL)
        to.facing = facing_at(lua, -1);
    return to;
}

}  // namespace lintel
