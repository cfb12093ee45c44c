// Spawning what is no actor: walls, props, stairs, ledges, doors, rooms and markers.
#include "script/api/places.hpp"
#include "script/api/spawn_options.hpp"

namespace lintel {
namespace {

template <typename Zone>
void add_zone(lua_State* lua, Zones<Zone>& zones, Zone zone) {
    charge(lua, 64 * std::ssize(zones.all()));
    std::vector<Zone> all(zones.all().begin(), zones.all().end());
    all.push_back(std::move(zone));
    zones = Zones<Zone>(std::move(all));
}

void add_walls(lua_State* lua, Rect area, int z, int other_z) {
    World& world = world_of(lua);
    for (int floor = std::min(z, other_z); floor <= std::max(z, other_z); ++floor) {
        charge(lua, WallMask::steps_to_fill(world.map().bounds) / 16);
        add_wall(world, area, floor);
    }
}

void spawn_prop(lua_State* lua, const Marker& marker) {
    World& world = world_of(lua);
    SpriteId sprite = SpriteId::invisible;
    read_option(lua, "sprite", sprite);
    if (sprite == SpriteId::invisible) raise(lua, "this prop has no picture; give it a `sprite`");
    for (const char* look : {"color", "scale", "rotation"}) {
        if (!lua_isnil(lua, push_option(lua, 1, look)))
            raise(lua, "a prop has no {}; spawn a sign with `solid = false` instead", look);
    }
    bool is_solid = false;
    std::optional<int> no_footprint;
    read_option(lua, "solid", is_solid);
    read_option(lua, "footprint", no_footprint);
    Map& map = world.level.edit();
    Scenery prop{.anchor = marker.foot,
                 .clip = world.content().sprite(sprite).clip(Pose::idle,
                                                             marker.facing.value_or(Facing::down)),
                 .z = marker.z};
    prop.id = map.first_free_id;
    if (!no_footprint) {
        prop.box = marker.area;
        prop.foot = marker.foot.y;
        prop.base = {marker.area.top, marker.foot.y, marker.z};
    }
    charge(lua, std::ssize(map.scenery) / 8);
    map.scenery.push_back(prop);
    host_of(lua).has_moved_scenery = true;
    if (is_solid && !no_footprint) add_walls(lua, marker.area, marker.z, marker.z);
}

void spawn_stairs(lua_State* lua, const Marker& marker) {
    Stairs stairs{.area = marker.area, .z = marker.z, .top_z = marker.z + 1};
    read_option(lua, "top_z", stairs.top_z);
    read_option(lua, "rises", stairs.rises);
    if (stairs.top_z <= stairs.z || stairs.top_z > highest_z)
        raise(lua, "these stairs lead from floor {} to {}; make `top_z` the higher", stairs.z,
              stairs.top_z);
    add_zone(lua, world_of(lua).level.edit().stairs, stairs);
    add_walls(lua, stairs.area, stairs.z, stairs.top_z);
}

void spawn_ledge(lua_State* lua, const Marker& marker) {
    Ledge ledge{marker.area, marker.z, marker.z, marker.facing.value_or(Facing::down)};
    const Rect beyond = Rect::pixel(ground_ahead(ledge.area, ledge.facing, 1).centre());
    const Floors& floors = world_of(lua).map().floors;
    while (ledge.to_z > 0 &&
           (!floors.has_own_walls(ledge.to_z) || floors[ledge.to_z].blocks(beyond)))
        --ledge.to_z;
    read_option(lua, "to_z", ledge.to_z);
    add_zone(lua, world_of(lua).level.edit().ledges, ledge);
    add_walls(lua, ledge.area, ledge.z, ledge.to_z);
}

void spawn_door(lua_State* lua, const Marker& marker) {
    bool falls = false;
    read_option(lua, "falls", falls);
    const int to = push_option(lua, 1, "to");
    if (const std::string name = lower(trim(text_at(lua, to, "where the door leads")));
        falls && name.find('#') == std::string::npos) {
        World& world = world_of(lua);
        Shaft shaft{marker.area, marker.z, Destination{map_called(lua, name)}, true};
        const Map& below = world.content().maps[shaft.to->map];
        const Point shift = world.map().origin - below.origin;
        if (below.bounds.overlaps(marker.area.moved(shift))) shaft.to->foot = shift;
        read_option(lua, "to_z", shaft.to->z);
        return add_zone(lua, world.level.edit().shafts, shaft);
    }
    Door door{.area = marker.area, .z = marker.z, .to = destination_at(lua, to)};
    read_option(lua, "key", door.key);
    read_option(lua, "padlock", door.shows_padlock);
    read_option(lua, "says", door.says);
    read_option(lua, "portrait", door.portrait);
    Map& map = world_of(lua).level.edit();
    if (falls) return add_zone(lua, map.shafts, Shaft{door.area, door.z, door.to});
    add_zone(lua, map.doors, std::move(door));
}

}  // namespace

int spawn_zone(lua_State* lua, const ObjectClass& type, std::string_view class_name) {
    World& world = world_of(lua);
    Marker marker{.foot = place_at(lua, 1),
                  .is_door = type.role == ObjectKind::door,
                  .type = std::string(class_name)};
    const auto side = [&](const char* name, int otherwise) {
        return integer_at(lua, push_option(lua, 1, name), name, 1, limits::image_side, otherwise);
    };
    marker.area = Rect::standing_on(marker.foot, {side("width", world.map().cell.width),
                                                  side("height", world.map().cell.height)});
    read_option(lua, "z", marker.z);
    read_option(lua, "facing", marker.facing);
    if (const int name = push_option(lua, 1, "name"); !lua_isnil(lua, name))
        marker.name = text_at(lua, name, "the name");
    int light = 0;
    int light_colour = types::colour.max;
    read_option(lua, "light", light);
    read_option(lua, "light_color", light_colour);

    if (!world.level.is_edited())
        charge(lua, area(world.map().bounds.size()) / area(world.map().cell));
    switch (type.role) {
        case ObjectKind::wall: add_walls(lua, marker.area, marker.z, marker.z); break;
        case ObjectKind::prop: spawn_prop(lua, marker); break;
        case ObjectKind::stairs: spawn_stairs(lua, marker); break;
        case ObjectKind::ledge: spawn_ledge(lua, marker); break;
        case ObjectKind::door: spawn_door(lua, marker); break;
        case ObjectKind::room: add_zone(lua, world.level.edit().rooms, Room{marker.area}); break;
        default: break;
    }
    Map& map = world.level.edit();
    if (light > 0)
        map.lights.push_back(
            {marker.area.centre(), light, static_cast<Pixel>(light_colour) | black});
    add_zone(lua, map.markers, std::move(marker));
    return push_marker(lua, map.markers.all().size() - 1);
}

}  // namespace lintel
