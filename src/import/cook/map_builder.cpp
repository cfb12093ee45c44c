#include "import/cook/map_builder.hpp"

#include <algorithm>
#include <utility>

#include "schema/limits.hpp"

namespace lintel {

MapBuilder::MapBuilder(CookContext& context, const doc::Map& source, Rect bounds)
    : context_(&context), place_(source.place) {
    map_.name = source.name;
    map_.file = source.place.file();
    map_.bounds = bounds;
    map_.origin = source.origin;
    map_.cell = source.cell;
    map_.background = premultiplied(source.background);
    map_.parallax_origin = doc::round_pixel(source.parallax_origin);
    map_.floors.masks.push_back(new_mask(false));
}

WallMask MapBuilder::new_mask(bool starts_solid) {
    context_->floor_pixels += area(map_.bounds.size());
    if (context_->floor_pixels > limits::floor_pixels) {
        reject(place_,
               "the floors of all maps together pass the limit of {} pixels; use fewer floors or "
               "smaller maps",
               limits::floor_pixels);
    }
    return {map_.bounds, starts_solid};
}

WallMask& MapBuilder::walls_of(int z, bool starts_solid) {
    std::uint16_t& index = map_.floors.mask_of_z[z - lowest_z];
    if (index == 0) {
        index = static_cast<std::uint16_t>(map_.floors.masks.size());
        map_.floors.masks.push_back(new_mask(starts_solid));
    }
    return map_.floors.masks[index];
}

void MapBuilder::add_ground(int z, Rect region, Origin origin) {
    if (map_.editable && origin == Origin::other)
        map_.editable->other_ground.push_back({region, z});
    raised_ground_[z] = true;
    walls_of(z, true).fill(region, false);
}

void MapBuilder::add_walls(int z, std::span<const Rect> walls, Point anchor,
                           const SourceLocation& place, Origin origin) {
    if (walls.empty()) return;
    std::int64_t steps = 0;
    for (const Rect wall : walls)
        steps += WallMask::steps_to_fill(wall.moved(anchor).clipped(map_.bounds));
    context_->sources.spend(steps, place);
    WallMask& mask = walls_of(z, false);
    for (const Rect wall : walls) mask.fill(wall.moved(anchor), true);
    if (!map_.editable || origin == Origin::grid) return;
    for (const Rect wall : walls) map_.editable->other_walls.push_back({wall.moved(anchor), z});
}

void MapBuilder::add_stairs(const Stairs& stairs, const SourceLocation& place) {
    for (int z = stairs.z; z <= stairs.top_z; ++z) add_walls(z, {&stairs.area, 1}, {}, place);
    stairs_.push_back(stairs);
}

void MapBuilder::add_ledge(const Ledge& ledge, const SourceLocation& place) {
    for (int z = std::min(ledge.z, ledge.to_z); z <= std::max(ledge.z, ledge.to_z); ++z)
        add_walls(z, {&ledge.area, 1}, {}, place);
    ledges_.push_back(ledge);
}

void MapBuilder::add_layer(const doc::Layer& source, const LayerRole& role,
                           decltype(Layer::pictures) pictures) {
    const Point parallax = doc::round_pixel(source.parallax * Fixed::one);
    map_.layers.push_back({role.z, role.plane, {{parallax.x}, {parallax.y}}, std::move(pictures)});
}

void MapBuilder::add_decals(const doc::Layer& source, const LayerRole& role,
                            std::vector<Decal> decals) {
    if (decals.empty()) return;
    RectIndex index = index_of_pictures(decals, context_->content.atlas);
    add_layer(source, role, Decals{std::move(decals), std::move(index)});
}

std::uint32_t MapBuilder::add_terrain_kind(TerrainKind kind) {
    Terrain& terrain = map_.terrain;
    terrain.has_effects |= kind.ground != Ground{};

    terrain.kinds.push_back(std::move(kind));
    return static_cast<std::uint32_t>(terrain.kinds.size() - 1);
}

int MapBuilder::add_terrain(TerrainLayer layer) {
    map_.terrain.layers.push_back(std::move(layer));
    return static_cast<int>(map_.terrain.layers.size()) - 1;
}

NameId MapBuilder::add_label(std::string name, const SourceLocation& place) {
    map_.labels.push_back({std::move(name), place.line()});
    return static_cast<NameId>(map_.labels.size() - 1);
}

ActorId MapBuilder::take_id() {
    return std::exchange(map_.first_free_id, next(map_.first_free_id));
}

void MapBuilder::add_scenery(Scenery scenery) {
    if (scenery.clip == ClipId::none) return;
    if (std::ssize(map_.scenery) == limits::upright_things) {
        reject(place_, "the map passes the limit of {} props and upright tiles; split it",
               limits::upright_things);
    }
    scenery.id = take_id();
    map_.scenery.push_back(scenery);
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

void MapBuilder::add_parts(const CookedTile& tile, const Scenery& owner) {
    for (const TilePart& part : tile.parts) {
        Scenery scenery = scenery_of(part, owner);
        if (owner.name != NameId::none) {
            const Label& whole = map_.label(owner.name);
            scenery.name =
                add_label(whole.name + "/" + part.name, SourceLocation().on_line(whole.line));
        }
        add_scenery(scenery);
    }
}

void MapBuilder::add_fields(NameId actor, std::vector<Field> fields) {
    if (!fields.empty()) map_.fields_of_actors[actor] = std::move(fields);
}

void MapBuilder::add_actor(const ActorDef& actor) {
    map_.actors.push_back({actor, take_id()});
    if (!context_->content.properties_of(actor).inputs.flags.empty())
        map_.wired.push_back(map_.actors.back().id);
}

void MapBuilder::set_hero(const ActorDef& hero, bool is_placed) {
    map_.hero = {hero, take_id()};
    map_.places_hero = is_placed;
}

void MapBuilder::add_barriers() {
    Terrain& terrain = map_.terrain;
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
        for (const Stairs& stairs : stairs_) {
            if (stairs.joins(z)) barriers.mark(stairs.area, {});
        }
        if (!map_.editable) {
            barriers.hazards.share_equal_chunks();
            barriers.one_way.share_equal_chunks();
        }
        terrain.barriers.push_back(std::move(barriers));
    }
}

Zones<Room> MapBuilder::rooms_with_enemies() {
    std::vector<Room> rooms;
    for (auto& [room, z] : rooms_) {
        if (room.cleared != FlagId::none) {
            context_->sources.spend(std::ssize(map_.actors), place_);
            for (const auto& [actor, id] : map_.actors) {
                const Point middle = Rect::standing_on(actor.position.floor(), actor.box).centre();
                const auto& waits_on = context_->content.properties_of(actor).inputs.flags;
                // One that the clearing brings forth cannot also stand in its way.
                if (actor.kind == ActorKind::enemy && room.area.contains(middle) &&
                    z.value_or(actor.z) == actor.z &&
                    std::find(waits_on.begin(), waits_on.end(), room.cleared) == waits_on.end()) {
                    room.enemies.push_back(id);
                }
            }
        }
        rooms.push_back(std::move(room));
    }
    return Zones(std::move(rooms));
}

Map MapBuilder::finish() && {
    std::stable_sort(map_.layers.begin(), map_.layers.end(),
                     [](const Layer& a, const Layer& b) { return a.is_beneath(b); });
    if (!map_.editable) {
        for (WallMask& walls : map_.floors.masks) walls.share_equal_chunks();
    }
    map_.markers = Zones(std::move(markers_));
    map_.scenery_index = index_of_pictures(map_.scenery, context_->content.atlas);
    add_barriers();
    map_.stairs = Zones(std::move(stairs_));
    map_.ledges = Zones(std::move(ledges_));
    map_.doors = Zones(std::move(doors_));
    map_.rooms = rooms_with_enemies();
    return std::move(map_);
}

}  // namespace lintel
