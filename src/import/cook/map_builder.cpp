#include "import/cook/map_builder.hpp"

#include <algorithm>
#include <utility>

#include "import/limits.hpp"

namespace lintel {
namespace {

template <typename Thing>
RectIndex index_of(const std::vector<Thing>& things, const Atlas& atlas) {
    std::vector<Rect> pictures;
    pictures.reserve(things.size());
    for (const Thing& thing : things)
        pictures.push_back(atlas[thing.clip].bounds.moved(thing.anchor));
    return RectIndex(pictures);
}

}  // namespace

MapBuilder::MapBuilder(Kitchen& kitchen, const doc::Map& source, Rect bounds)
    : kitchen_(&kitchen), place_(source.place) {
    map_.name = source.name;
    map_.file = source.place.file();
    map_.bounds = bounds;
    map_.origin = source.origin;
    map_.cell = source.cell;
    map_.background = premultiplied(source.background);
    map_.parallax_origin = doc::round_pixel(source.parallax_origin);
    add_floor(false);
}

void MapBuilder::add_floor(bool starts_solid) {
    kitchen_->floor_pixels += area(map_.bounds.size());
    if (kitchen_->floor_pixels > limits::floor_pixels) {
        reject(place_,
               "the floors of all maps together pass the limit of {} pixels; use fewer floors or "
               "smaller maps",
               limits::floor_pixels);
    }
    map_.floors.masks.emplace_back(map_.bounds, starts_solid);
}

WallMask& MapBuilder::walls_of(int z, bool starts_solid) {
    std::uint16_t& index = map_.floors.mask_of_z[z - lowest_z];
    if (index == 0) {
        index = static_cast<std::uint16_t>(map_.floors.masks.size());
        add_floor(starts_solid);
    }
    return map_.floors.masks[index];
}

void MapBuilder::add_ground(int z, Rect region) {
    raised_ground_[z] = true;
    walls_of(z, true).fill(region, false);
}

void MapBuilder::add_walls(int z, std::span<const Rect> walls, Point anchor, const Place& place) {
    if (walls.empty()) return;
    std::int64_t steps = 0;
    for (const Rect wall : walls)
        steps += WallMask::steps_to_fill(wall.moved(anchor).clipped(map_.bounds));
    kitchen_->sources.spend(steps, place);
    WallMask& mask = walls_of(z, false);
    for (const Rect wall : walls) mask.fill(wall.moved(anchor), true);
}

void MapBuilder::add_stairs(const Stairs& stairs, const Place& place) {
    for (int z = stairs.z; z <= stairs.top_z; ++z) add_walls(z, {&stairs.area, 1}, {}, place);
    map_.stairs.push_back(stairs);
}

void MapBuilder::add_layer(const doc::Layer& source, const LayerRole& role,
                           decltype(Layer::pictures) pictures) {
    const Point parallax = doc::round_pixel(source.parallax * Fixed::one);
    map_.layers.push_back({role.z, role.plane, {{parallax.x}, {parallax.y}}, std::move(pictures)});
}

void MapBuilder::add_decals(const doc::Layer& source, const LayerRole& role,
                            std::vector<Decal> decals) {
    if (decals.empty()) return;
    RectIndex index = index_of(decals, kitchen_->content.atlas);
    add_layer(source, role, Decals{std::move(decals), std::move(index)});
}

std::uint32_t MapBuilder::terrain_kind(const std::string& name) {
    const auto [entry, is_new] = terrain_kinds_.try_emplace(name, map_.terrain.names.size());
    if (is_new) map_.terrain.names.push_back(name);
    return entry->second;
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
    if (std::ssize(map_.scenery) == limits::upright_things) {
        reject(place_, "the map passes the limit of {} props and upright tiles; split it",
               limits::upright_things);
    }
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
                     .base = {box.top, owner.base.bottom, owner.base.z},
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

Map MapBuilder::finish() && {
    std::stable_sort(map_.layers.begin(), map_.layers.end(), [](const Layer& a, const Layer& b) {
        return std::pair(a.z, a.plane) < std::pair(b.z, b.plane);
    });
    for (WallMask& walls : map_.floors.masks) walls.share_equal_chunks();
    map_.scenery_index = index_of(map_.scenery, kitchen_->content.atlas);
    std::vector<Rect> flights;
    for (const Stairs& stairs : map_.stairs) flights.push_back(stairs.area);
    map_.stairs_index = RectIndex(flights);
    return std::move(map_);
}

}  // namespace lintel
