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
            rect(to.host_api);
        });
        ids(door.key, door.unlocked, door.name);
        inputs(door.inputs);
    });
    zones(map_->rooms, [&](Room& room) {
        archive_.list(room.enemies, [&](ActorId& enemy) { id(enemy); });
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
    archive_.require(map.hero.def.kind == ActorKind::hero && map.hero.def.health > 0);
    flags(map.places_hero);
    std::optional<ActorId> last;
    archive_.list(map.actors, [&](PlacedActor& one) {
        actor(one);
        archive_.require(one.def.kind != ActorKind::hero && one.id != map.hero.id &&
                         std::exchange(last, one.id) < one.id);
    });
    archive_.list(map.wired, [&](ActorId& one) { id(one); });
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
    archive_.number(map.first_free_id, ActorId{1}, ActorId{4 * limits::upright_things});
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

void PackLayout::item(Item& item) {
    archive_.text(item.name);
    ids(item.sprite, item.ammo);
    archive_.number(item.use, Use::none, Use::script);
    within(1, limits::item_count, item.most);
    within(0, limits::health, item.heals, item.adds_health, item.damage);
    flags(item.spent, item.counted);
    speed(item.speed, Fixed::one / 16);
    within(1, limits::image_side, item.range);
    within(0, limits::ticks, item.stun, item.ticks);
    within(1, limits::box_side, item.blast);
}

void PackLayout::loot(std::vector<Loot>& all) {
    archive_.list(all, [&](Loot& one) {
        id(one.item);
        within(0, limits::item_count, one.amount);
        within(0, 100, one.chance);
    });
}

void PackLayout::inputs(Inputs& inputs) {
    archive_.list(inputs.flags, [&](FlagId& flag) { id(flag); });
    flags(inputs.needs_all);
}

void PackLayout::properties(ActorProperties& properties) {
    archive_.optional(properties.damage, [&](int& damage) { within(0, limits::health, damage); });
    archive_.optional(properties.speed, [&](Fixed& pace) { speed(pace); });
    archive_.optional(properties.sight, [&](int& sight) { within(0, far, sight); });
    ids(properties.shot, properties.says, properties.portrait, properties.key, properties.flag,
        properties.debris);
    within(1, limits::ticks, properties.reload);
    within(0, limits::ticks, properties.wait);
    archive_.list(properties.path, [&](Point& stop) { point(stop, 2 * farthest_pixel); });
    loot(properties.loot);
    archive_.text(properties.script);
    within(0, limits::light, properties.light);
    inputs(properties.inputs);
    flags(properties.path_loops, properties.starts_on, properties.stays, properties.lifts,
          properties.cuts, properties.repeats);
}

void PackLayout::actor(PlacedActor& actor) {
    constexpr int reach = 2 * farthest_pixel * Fixed::one;
    constexpr auto every_behavior = static_cast<Behavior>((1U << (behavior_names.size() - 1)) - 1);
    ActorDef& def = actor.def;
    within(-reach, reach, def.position.x.raw, def.position.y.raw);
    size(def.box, limits::thing_side);
    floor(def.z);
    within(0, limits::health, def.health);
    ids(actor.id, def.sprite, def.name, def.properties);
    archive_.number(def.kind, ActorKind::hero, ActorKind::gate);
    facing(def.facing);
    archive_.number(def.behavior, Behavior::stand, every_behavior);
    flags(def.solid, def.flies, def.slim);
}

void PackLayout::script(Script& script) {
    archive_.text(script.name);
    archive_.text(script.text);
    script.file = script.name;
}

void PackLayout::fields(std::vector<Field>& all, int depth) {
    archive_.require(depth <= 2 * limits::nesting);
    archive_.list(all, [&](Field& field) {
        archive_.text(field.name);
        archive_.value(field.value);
        fields(field.parts, depth + 1);
    });
}

/// Only the cells that are set, each after the count of those skipped. Their values are below
/// `kinds`.
template <typename Cell>
void PackLayout::grid(SparseGrid<Cell>& cells, Size cell, std::size_t kinds) {
    // A layer may give a grid each of pictures, terrain and tiles, for each floor.
    constexpr std::int64_t max_cells = 16 * limits::layer_cells;
    Rect bounds = cells.bounds();
    rect(bounds);
    const auto is_near = [](int from, int to, int side) {
        return from <= to && std::int64_t{std::max(-from, to)} * side <= far;
    };
    archive_.require(is_near(bounds.left, bounds.right, cell.width) &&
                     is_near(bounds.top, bounds.bottom, cell.height));
    const std::int64_t total = area(bounds.size());
    grid_cells_ += total;
    archive_.require(grid_cells_ <= max_cells);

    std::int64_t next = 0;
    if (!archive_.is_reading()) {
        cells.for_each([&](Point at, Cell value) {
            const auto place = static_cast<std::int64_t>(offset_in(bounds, at));
            std::int64_t skipped = place - std::exchange(next, place + 1);
            archive_.whole(skipped);
            index(value, kinds);
        });
        std::int64_t rest = total - next;
        return archive_.whole(rest);
    }
    cells = SparseGrid<Cell>(bounds);
    for (;; ++next) {
        std::int64_t skipped = 0;
        archive_.number(skipped, 0, total - next);
        if ((next += skipped) == total) return;
        Cell value{};
        index(value, kinds);
        cells.set(bounds.corner() + Point{static_cast<int>(next % bounds.width()),
                                          static_cast<int>(next / bounds.width())},
                  value);
    }
}

void PackLayout::mask(WallMask& walls) {
    WallMask::Parts parts = archive_.is_reading() ? WallMask::Parts{map_->bounds} : walls.parts();
    block(parts.chunk_at);
    block(parts.mixed_chunks);
    std::optional<WallMask> whole = WallMask::of_parts(std::move(parts));
    archive_.require(whole.has_value());
    if (whole) walls = std::move(*whole);
}

void PackLayout::scenery(Scenery& thing, bool is_placed) {
    point(thing.anchor);
    ids(thing.clip, thing.name);
    if (is_placed) id(thing.id);
    floor(thing.z);
    floor(thing.base.z);
    rect(thing.box);
    for (int* row : {&thing.foot, &thing.base.top, &thing.base.bottom}) {
        std::optional<int> known = *row == no_foot ? std::nullopt : std::optional(*row);
        archive_.optional(known, [&](int& y) { within(-far, far, y); });
        archive_.require(known || is_placed);
        *row = known.value_or(no_foot);
    }
}

void PackLayout::layer(Layer& layer) {
    floor(layer.z);
    archive_.number(layer.plane, Plane::floor, Plane::roof);
    within(-far, far, layer.parallax.x.raw, layer.parallax.y.raw);
    std::size_t kind = layer.pictures.index();
    index(kind, std::variant_size_v<decltype(layer.pictures)>);
    if (archive_.is_reading() && kind == 1) layer.pictures = Decals{};
    if (archive_.is_reading() && kind == 2) layer.pictures = RepeatedImage{};
    const auto decal = [&](Decal& one) {
        point(one.anchor);
        id(one.clip);
    };
    if (auto* tiles = std::get_if<TileGrid>(&layer.pictures)) {
        size(tiles->cell, limits::tile_side);
        point(tiles->offset);
        rect(tiles->reach);
        point(tiles->direction, 1);
        archive_.require(tiles->direction.x != 0 && tiles->direction.y != 0);
        archive_.optional(tiles->terrain_layer,
                          [&](int& number) { index(number, map_->terrain.layers.size()); });
        archive_.optional(tiles->editable_layer, [&](int& number) {
            index(number, map_->editable ? map_->editable->layers.size() : 0);
        });
        grid(tiles->clips, tiles->cell, content_.atlas.clip_count());
        if (tiles->editable_layer && map_->editable)
            archive_.require(tiles->clips.bounds().contains(
                map_->editable->layers[*tiles->editable_layer].tiles.bounds()));
    } else if (auto* decals = std::get_if<Decals>(&layer.pictures)) {
        archive_.list(decals->items, decal);
        decals->index = index_of_pictures(decals->items, content_.atlas);
    } else {
        auto& paper = std::get<RepeatedImage>(layer.pictures);
        decal(paper.decal);
        flags(paper.repeats_x, paper.repeats_y);
    }
}

void PackLayout::terrain(Terrain& terrain) {
    std::size_t kinds = terrain.kinds.size();
    archive_.number(kinds, 1, std::numeric_limits<int>::max());
    table(terrain.kinds, kinds, [&](TerrainKind& kind) {
        Ground& ground = kind.ground;
        archive_.text(kind.name);
        archive_.optional(kind.once_cut, [&](ClipId& clip) { id(clip); });
        fixed(ground.speed, 0, limits::factor);
        archive_.number(ground.hazard, Hazard::none, Hazard::swim);
        within(0, limits::ticks, ground.slippery);
        within(0, limits::health, ground.damage);
        facing(ground.pushes);
        speed(ground.push_speed);
        facing(ground.one_way);
        flags(ground.cuts);
        loot(ground.drops);
        id(ground.wading);
    });
    archive_.list(terrain.layers, [&](TerrainLayer& layer) {
        floor(layer.z);
        size(layer.cell, limits::tile_side);
        point(layer.offset);
        grid(layer.kinds, layer.cell, kinds);
    });
    flags(terrain.has_effects);
    archive_.list(terrain.barriers, [&](Barriers& barriers) {
        floor(barriers.z);
        mask(barriers.hazards);
        mask(barriers.one_way);
    });
}

void PackLayout::editable(EditableTiles& tiles) {
    using Looks = std::map<std::uint32_t, TileLook>;
    const Terrain& ground = map_->terrain;
    archive_.list(tiles.layers, [&](EditableLayer& layer) {
        archive_.text(layer.name);
        floor(layer.z);
        flags(layer.is_ground);
        size(layer.cell, limits::tile_side);
        point(layer.offset);
        rect(layer.reach);
        archive_.optional(layer.terrain_layer,
                          [&](int& number) { index(number, ground.layers.size()); });
        grid(layer.tiles, layer.cell, std::numeric_limits<std::uint32_t>::max());
        if (layer.terrain_layer)
            archive_.require(
                ground.layers[*layer.terrain_layer].kinds.bounds().contains(layer.tiles.bounds()));

        // Layers that are alike share their looks, which the first of them holds.
        const auto own = static_cast<std::size_t>(&layer - tiles.layers.data());
        std::size_t holder = 0;
        while (tiles.layers[holder].looks != layer.looks) ++holder;
        index(holder, own + 1);
        if (holder == own) {
            Looks looks = layer.looks ? *layer.looks : Looks{};
            dictionary(looks, [&](std::uint32_t& tile, TileLook& look) {
                archive_.number(tile);
                id(look.flat);
                archive_.list(look.uprights, [&](Scenery& thing) { scenery(thing, false); });
                archive_.list(look.walls, [&](Rect& wall) { rect(wall); });
                index(look.terrain, ground.kinds.size());
            });
            if (archive_.is_reading())
                layer.looks = std::make_shared<const Looks>(std::move(looks));
        }
        layer.looks = tiles.layers[holder].looks;
        layer.tiles.for_each(
            [&](Point, std::uint32_t tile) { archive_.require(layer.looks->contains(tile)); });
    });
    dictionary(tiles.tilesets, [&](std::uint32_t& first, std::string& name) {
        archive_.number(first);
        archive_.text(name);
    });
    for (auto* walls : {&tiles.other_walls, &tiles.other_ground}) {
        archive_.list(*walls, [&](EditableTiles::Wall& wall) {
            rect(wall.area);
            floor(wall.z);
        });
    }
}

}  // namespace lintel
