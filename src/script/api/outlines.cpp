// What scripts can read of any map, to draw a plan of it.
#include <set>
#include "script/api/places.hpp"
#include "sim/collision/collision.hpp"

namespace lintel {
namespace {

/// A letter for each cell, by what is at its middle.
void push_rows(lua_State* lua, const Map& map, int z) {
    charge(lua, area(map.bounds.size()) / area(map.cell) * 4);
    lua_newtable(lua);
    for (int y = map.bounds.top + map.cell.height / 2; y < map.bounds.bottom;
         y += map.cell.height) {
        std::string row;
        for (int x = map.bounds.left + map.cell.width / 2; x < map.bounds.right;
             x += map.cell.width) {
            const Rect middle = Rect::pixel({x, y});
            const bool is_wall =
                map.floors[z].blocks(middle) && stairs_under(map, middle, z) == nullptr;
            row += is_wall ? '#' : has_hazard(map, middle, z) ? '~' : '.';
        }
        push(lua, row);
        append(lua);
    }
}

void push_rooms(lua_State* lua, const Map& map) {
    lua_newtable(lua);
    for (const Room& room : map.rooms.all()) {
        push_box(lua, room.area);
        append(lua);
    }
}

void push_doors(lua_State* lua, const Content& content, const Map& map) {
    lua_newtable(lua);
    for (const Door& door : map.doors.all()) {
        push_box(lua, door.area);
        set_fields(lua, "z", door.z);
        if (door.to) set_fields(lua, "to", content.maps[door.to->map].name);
        append(lua);
    }
}

void push_placed(lua_State* lua, const World& world, const Map& map) {
    lua_newtable(lua);
    for (const auto& [actor, id] : map.actors) {
        const ActorProperties& properties = world.content().properties_of(actor);
        const Point foot = actor.position.floor();
        append_table(
            lua, "name", map.label(actor.name).name, "class",
            properties.class_name.empty() ? actor_kinds[actor.kind].name : properties.class_name,
            "x", foot.x, "y", foot.y, "z", actor.z, "done", world.progress[properties.flag]);
    }
}

/// (name, z)
int push_outline(lua_State* lua, const World& world) {
    const Content& content = world.content();
    const std::uint32_t index =
        map_called(lua, lua_isnoneornil(lua, 1) ? "" : lower(text_at(lua, 1, "the map")));
    const Map& map = index == world.map_index() ? world.map() : content.maps[index];
    const int z = integer_at(lua, 2, "z", lowest_z, highest_z, 0);
    charge(lua, 16 * static_cast<std::int64_t>(map.actors.size() + map.doors.all().size() +
                                               map.rooms.all().size()));
    push_box(lua, map.bounds);
    set_fields(lua, "name", map.name, "properties", map.fields, "world", map.region, "world_x",
               map.origin.x, "world_y", map.origin.y, "tile_width", map.cell.width, "tile_height",
               map.cell.height);
    push_rows(lua, map, z);
    lua_setfield(lua, -2, "rows");
    push_rooms(lua, map);
    lua_setfield(lua, -2, "rooms");
    push_doors(lua, content, map);
    lua_setfield(lua, -2, "doors");
    push_placed(lua, world, map);
    lua_setfield(lua, -2, "things");
    return 1;
}

}  // namespace

void open_outlines(lua_State* state) {
    define(state, "map.outline", bound<push_outline>);
    define(state, "map.names", [](lua_State* lua, const World& world) {
        std::set<std::string_view> names;
        for (const Map& map : world.content().maps) names.insert(map.name);
        charge(lua, 4 * std::ssize(names));
        lua_newtable(lua);
        for (const std::string_view name : names) {
            push(lua, name);
            append(lua);
        }
        return 1;
    });
}

}  // namespace lintel
