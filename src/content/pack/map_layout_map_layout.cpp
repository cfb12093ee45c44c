#include "content/pack/layout.hpp"

namespace lintel {

template <typename Zone, typename Each>
void PackLayout::zones(Zones<Zone>& all, Each each) {
    std::vector<Zone> list(all.all().begin(), all.all().end());
    archive_.list(list, [&](Zone& zone) {
        rect(zone.area);
        each(zone);
    });
    all = Zones<Zone>(std::move(list));
}

void PackLayout::zones_of_map() {
    zones(map_->stairs, [&](Stairs& stairs) {
        floor(stairs.z);
        floor(stairs.top_z);
        facing(stairs.rises);
    });
    zones(map_->ledges, [&](Ledge& ledge) {
        floor(ledge.z);
        floor(ledge.to_z);
        facing(ledge.facing);
    });
    zones(map_->doors, [&](Door& door) {
        floor(door.z);
        archive_.optional(door.to, [&](Destination& to) {
            index(to.map, counts_.maps);
            point(to.foot, 2 * farthest_pixel);
            floor(to.z);
            facing(to.facing);
            rect(to.doorway);
        });
        ids(door.key, door.unlocked, door.name);
        inputs(door.inputs);
    });
    zones(map_->rooms, [&](Room& room) {
        archive_.list(room.enemies, [&](Serial& enemy) { id(enemy); });
        ids(room.cleared, room.calm);
    });
    zones(map_->markers, [&](Marker& marker) {
        point(marker.foot);
        floor(marker.z);
        facing(marker.facing);
        flags(marker.is_door);
        archive_.text(marker.name);
        archive_.text(marker.type);
        archive_.number(marker.line);
        fields(marker.fields);
    });
}

void PackLayout::actors_of_map() {
    Map& map = *map_;
    actor(map.hero);
    archive_.require(map.hero.def.role == Role::hero && map.hero.def.health > 0);
    flags(map.places_hero);
    std::optional<Serial> last;
    archive_.list(map.actors, [&](PlacedActor& one) {
        actor(one);
        archive_.require(one.def.role != Role::hero && one.serial != map.hero.serial &&
                         std::exchange(last, one.serial) < one.serial);
    });
    archive_.list(map.wired, [&](Serial& one) { id(one); });
    dictionary(map.fields_of_actors, [&](NameId& name, std::vector<Field>& all) {
        id(name);
        fields(all);
    });
}

void PackLayout::map(Map& map) {
    map_ = &map;
    archive_.text(map.name);
    archive_.text(map.key);
    map.file = map.key;
    rect(map.bounds);
    archive_.require(!map.bounds.empty() && area(map.bounds.size()) <= limits::map_pixels &&
                     Rect::around({}, {farthest_pixel, farthest_pixel}).contains(map.bounds));
    point(map.origin, limits::world_reach);
    archive_.number(map.region);
    size(map.cell, limits::tile_side);
    archive_.number(map.background);
    point(map.parallax_origin);
    archive_.number(map.camera, CameraMode::follow, CameraMode::rooms);
    archive_.number(map.first_free_serial, Serial{1}, Serial{4 * limits::upright_things});
    std::size_t labels = map.labels.size();
    archive_.number(labels, 1, std::numeric_limits<int>::max());
    table(map.labels, labels, [&](Label& label) {
        archive_.text(label.name);
        archive_.number(label.line);
    });

    terrain(map.terrain);
    archive_.optional(map.editable, [&](EditableTiles& tiles) { editable(tiles); });
    archive_.list(map.layers, [&](Layer& one) { layer(one); });
    archive_.require(
        std::is_sorted(map.layers.begin(), map.layers.end(), [](const Layer& a, const Layer& b) {
            return std::tie(a.z, a.plane) < std::tie(b.z, b.plane);
        }));
    archive_.list(map.scenery, [&](Scenery& thing) { scenery(thing, true); });
    map.scenery_index = index_of_pictures(map.scenery, content_.atlas);
    archive_.list(map.floors.masks, [&](WallMask& walls) { mask(walls); });
    for (std::uint16_t& number : map.floors.mask_of_z) index(number, map.floors.masks.size());
    zones_of_map();
    actors_of_map();

    within(0, 255, map.darkness);
    archive_.list(map.lights, [&](Light& light) {
        point(light.centre);
        within(0, limits::light, light.radius);
    });
    archive_.optional(map.music, [&](SoundId& music) { id(music); });
    archive_.optional(map.script, [&](Script& one) { script(one); });
    fields(map.fields);
}

}  // namespace lintel
