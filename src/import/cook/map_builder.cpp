#include "import/cook/map_builder.hpp"

namespace lintel {

MapBuilder::MapBuilder(CookContext& shared, const doc::Map& from, Rect bounds)
    : context(shared), source(from) {
    map.name = source.name;
    map.file = source.place.file();
    map.bounds = bounds;
    map.origin = source.origin;
    map.cell = source.cell;
    map.background = premultiplied(source.background);
    map.parallax_origin = doc::round_pixel(source.parallax_origin);
    map.floors.masks.push_back(new_mask(false));
}

WallMask MapBuilder::new_mask(bool starts_solid) {
    context.floor_pixels += area(map.bounds.size());
    check_limit(source.place, context.floor_pixels, limits::floor_pixels,
                "the floors of all maps together pass the limit of {} pixels; use fewer floors or "
                "smaller maps");
    return {map.bounds, starts_solid};
}

WallMask& MapBuilder::walls_of(int z, bool starts_solid) {
    std::uint16_t& index = map.floors.mask_of_z[z - lowest_z];
    if (index == 0) {
        index = static_cast<std::uint16_t>(map.floors.masks.size());
        map.floors.masks.push_back(new_mask(starts_solid));
    }
    return map.floors.masks[index];
}

void MapBuilder::add_ground(int z, Rect region, Origin origin) {
    if (map.editable && origin == Origin::other) map.editable->other_ground.push_back({region, z});
    raised_ground_[z] = true;
    walls_of(z, true).fill(region, false);
}

void MapBuilder::add_walls(int z, std::span<const Rect> walls, Point anchor,
                           const SourceLocation& place, Origin origin) {
    if (walls.empty()) return;
    WallMask& mask = walls_of(z, false);
    for (const Rect relative : walls) {
        const Rect wall = relative.moved(anchor);
        context.sources.spend(WallMask::steps_to_fill(wall.clipped(map.bounds)), place);
        mask.fill(wall, true);
        if (map.editable && origin == Origin::other) map.editable->other_walls.push_back({wall, z});
    }
}

void MapBuilder::add_layer(const doc::Layer& layer, const LayerRole& role,
                           decltype(Layer::pictures) pictures) {
    const Point parallax = doc::round_pixel(layer.parallax * Fixed::one);
    map.layers.push_back({role.z, role.plane, {{parallax.x}, {parallax.y}}, std::move(pictures)});
}

void MapBuilder::add_decals(const doc::Layer& layer, const LayerRole& role,
                            std::vector<Decal> decals) {
    if (decals.empty()) return;
    RectIndex index = index_of_pictures(decals, context.content.atlas);
    add_layer(layer, role, Decals{std::move(decals), std::move(index)});
}

NameId MapBuilder::add_label(std::string name, int line) {
    map.labels.push_back({std::move(name), line});
    return static_cast<NameId>(map.labels.size() - 1);
}

FlagId MapBuilder::add_flag(const doc::Object& object, std::string_view purpose) {
    std::string name = object.reference;
    if (name.empty())
        name = object.id != 0
                   ? std::to_string(object.id)
                   : fmt::format("{}@{},{}", object.name, object.position.x, object.position.y);
    name += purpose;
    // Only a file written by hand gives two objects one id.
    if (const int earlier = flag_name_counts_[name]++; earlier > 0)
        name += fmt::format("+{}", earlier);
    std::vector<FlagName>& flags = context.content.flag_names;
    flags.push_back({static_cast<std::uint32_t>(context.content.maps.size()), std::move(name)});
    return static_cast<FlagId>(flags.size() - 1);
}

void MapBuilder::add_scenery(Scenery scenery) {
    if (scenery.clip == ClipId::none) return;
    check_limit(source.place, std::ssize(map.scenery) + 1, limits::upright_things,
                "the map passes the limit of {} props and upright tiles; split it");
    scenery.id = take_id();
    map.scenery.push_back(scenery);
}

Scenery scenery_of(const TilePart& part, const Scenery& owner) {
    const Rect box = part.box.moved(owner.anchor);
    return {.anchor = owner.anchor,
            .clip = part.clip,
            .z = std::clamp(owner.z + part.rise, lowest_z, highest_z),
            .foot = box.bottom,
            .box = box,
            .base = {box.top, owner.base.bottom, owner.base.z}};
}

void MapBuilder::add_barriers() {
    Terrain& terrain = map.terrain;
    if (!terrain.has_effects) return;
    std::map<int, Barriers> by_floor;
    for (const TerrainLayer& layer : terrain.layers) {
        layer.kinds.for_each([&](Point cell, std::uint32_t kind) {
            const Ground& ground = terrain.kinds[kind].ground;
            if (!by_floor.contains(layer.z)) {
                if (ground.hazard == Hazard::none && !ground.one_way) return;
                by_floor[layer.z] = {layer.z, new_mask(false), new_mask(false)};
            }
            by_floor[layer.z].mark(layer.rect_of(cell), ground);
        });
    }
    for (auto& [z, barriers] : by_floor) {
        for (const Stairs& flight : stairs) {
            if (flight.joins(z)) barriers.mark(flight.area, {});
        }
        terrain.barriers.push_back(std::move(barriers));
    }
}

Zones<Room> MapBuilder::rooms_with_enemies() {
    std::vector<Room> all;
    for (auto& [empty_room, z] : rooms) {
        Room& room = all.emplace_back(std::move(empty_room));
        if (room.cleared == FlagId::none) continue;
        context.sources.spend(std::ssize(map.actors), source.place);
        for (const auto& [actor, id] : map.actors) {
            const Point middle = Rect::standing_on(actor.position.floor(), actor.box).centre();
            // An enemy that appears once the room is cleared cannot be needed to clear it.
            if (actor.kind == ActorKind::enemy && room.area.contains(middle) &&
                z.value_or(actor.z) == actor.z &&
                std::ranges::count(context.content.properties_of(actor).inputs.flags,
                                   room.cleared) == 0)
                room.enemies.push_back(id);
        }
    }
    return Zones(std::move(all));
}

Map MapBuilder::finish() {
    std::ranges::stable_sort(map.layers, &Layer::is_beneath);
    map.markers = Zones(std::move(markers));
    map.scenery_index = index_of_pictures(map.scenery, context.content.atlas);
    add_barriers();
    // Shared chunks cannot be filled again, so a map whose tiles can change keeps its own.
    const auto settle = [&](WallMask& mask) {
        map.editable ? mask.coarsen_chunks() : mask.share_equal_chunks();
    };
    std::ranges::for_each(map.floors.masks, settle);
    for (Barriers& barriers : map.terrain.barriers) {
        settle(barriers.hazards);
        settle(barriers.one_way);
    }
    map.stairs = Zones(std::move(stairs));
    map.ledges = Zones(std::move(ledges));
    map.doors = Zones(std::move(doors));
    map.shafts = Zones(std::move(shafts));
    map.rooms = rooms_with_enemies();
    return std::move(map);
}

}  // namespace lintel
