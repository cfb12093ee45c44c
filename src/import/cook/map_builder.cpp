#include "import/cook/map_builder.hpp"

#include <algorithm>
#include <utility>

namespace lintel {

MapBuilder::MapBuilder(const doc::Map& source, Rect bounds) {
    map_.name = source.name;
    map_.file = source.place.file();
    map_.bounds = bounds;
    map_.cell = source.cell;
    map_.background = premultiplied(source.background);
    map_.parallax_origin = doc::round_pixel(source.parallax_origin);
    map_.floors.masks.emplace_back(bounds, false);
}

WallMask& MapBuilder::walls_of(int z, bool starts_solid) {
    std::uint16_t& index = map_.floors.mask_of_z[z - lowest_z];
    if (index == 0) {
        index = static_cast<std::uint16_t>(map_.floors.masks.size());
        map_.floors.masks.emplace_back(map_.bounds, starts_solid);
    }
    return map_.floors.masks[index];
}

void MapBuilder::add_ground(int z, Rect region) {
    raised_ground_[z] = true;
    walls_of(z, true).fill(region, false);
}

void MapBuilder::add_wall(int z, Rect region) {
    walls_of(z, false).fill(region, true);
}

void MapBuilder::add_layer(const doc::Layer& source, const LayerRole& role,
                           decltype(Layer::pictures) pictures) {
    const Point parallax = doc::round_pixel(source.parallax * Fixed::one);
    map_.layers.push_back({role.z, role.plane, {{parallax.x}, {parallax.y}}, std::move(pictures)});
}

NameId MapBuilder::add_label(std::string name, const Place& place) {
    map_.labels.push_back({std::move(name), place.line()});
    return static_cast<NameId>(map_.labels.size() - 1);
}

Serial MapBuilder::take_serial() {
    return std::exchange(map_.first_free_serial, next(map_.first_free_serial));
}

void MapBuilder::add_scenery(Scenery scenery) {
    if (scenery.clip == ClipId::none) return;
    scenery.serial = take_serial();
    map_.scenery.push_back(scenery);
}

void MapBuilder::add_parts(const CookedTile& tile, const Scenery& owner) {
    for (const TilePart& part : tile.parts) {
        const Rect box = part.box.moved(owner.anchor);
        NameId name = NameId::none;
        if (owner.name != NameId::none) {
            const Label& whole = map_.label(owner.name);
            name = add_label(whole.name + "/" + part.name, Place().on_line(whole.line));
        }
        add_scenery({.anchor = owner.anchor,
                     .clip = part.clip,
                     .z = std::clamp(owner.z + part.rise, lowest_z, highest_z),
                     .foot = box.bottom,
                     .box = box,
                     .name = name});
    }
}

void MapBuilder::add_actor(const ActorDef& actor) {
    map_.actors.push_back({actor, take_serial()});
}

void MapBuilder::set_hero(const ActorDef& hero, bool is_placed) {
    map_.hero = {hero, take_serial()};
    map_.places_hero = is_placed;
}

Map MapBuilder::finish(const Atlas& atlas) && {
    std::stable_sort(map_.layers.begin(), map_.layers.end(), [](const Layer& a, const Layer& b) {
        return std::pair(a.z, a.plane) < std::pair(b.z, b.plane);
    });
    for (WallMask& walls : map_.floors.masks) walls.share_equal_chunks();
    map_.scenery_index = SceneryIndex(map_.scenery, atlas, map_.bounds);
    return std::move(map_);
}

}  // namespace lintel
