#include "sim/collision/collision.hpp"
#include "sim/maps/maps.hpp"
#include "sim/objects/objects.hpp"

namespace lintel {
namespace {

const TileLook& look_of(const EditableLayer& layer, std::uint32_t tile) {
    static const TileLook nothing;
    return tile == 0 ? nothing : layer.looks->at(tile);
}

/// Works out floor `z` again within `region`, in the order in which it was cooked.
void rebuild_walls(Map& map, int z, Rect region) {
    const EditableTiles& tiles = *map.editable;
    const auto is_on_floor = [&](const auto& thing) { return thing.z == z; };
    const auto is_ground = [&](const EditableLayer& layer) {
        return layer.z == z && layer.is_ground;
    };
    const bool is_raised = z > 0 && (std::ranges::any_of(tiles.layers, is_ground) ||
                                     std::ranges::any_of(tiles.other_ground, is_on_floor));
    std::uint16_t& mask = map.floors.mask_of_z[z - lowest_z];
    if (mask == 0) {  // The floor has had no walls of its own.
        mask = static_cast<std::uint16_t>(map.floors.masks.size());
        map.floors.masks.emplace_back(map.bounds, is_raised);
    }
    WallMask& walls = map.floors.masks[mask];
    const auto for_each_tile = [&](auto visit) {
        for (const EditableLayer& layer : tiles.layers) {
            if (layer.z != z) continue;
            const Rect cells =
                cells_under(anchors_touching(region, layer.reach).moved(-layer.offset), layer.cell);
            layer.tiles.for_each(cells, {1, 1}, [&](Point cell, std::uint32_t tile) {
                visit(layer, layer.rect_of(cell), tile);
            });
        }
    };
    const auto fill_all = [&](const std::vector<EditableTiles::Wall>& areas, bool solid) {
        for (const EditableTiles::Wall& wall : areas) {
            if (wall.z == z) walls.fill(wall.area.clipped(region), solid);
        }
    };
    walls.fill(region, is_raised);
    for_each_tile([&](const EditableLayer& layer, Rect cell, std::uint32_t) {
        if (layer.is_ground) walls.fill(cell.clipped(region), false);
    });
    fill_all(tiles.other_ground, false);
    for_each_tile([&](const EditableLayer& layer, Rect cell, std::uint32_t tile) {
        for (const Rect wall : look_of(layer, tile).walls)
            walls.fill(wall.moved(cell.corner()).clipped(region), true);
    });
    fill_all(tiles.other_walls, true);
}

void rebuild_barriers(Map& map, int z, Rect region) {
    Terrain& terrain = map.terrain;
    if (terrain.barriers_on(z) == nullptr)
        terrain.barriers.push_back({z, {map.bounds, false}, {map.bounds, false}});
    Barriers& barriers = terrain.barriers[terrain.barriers_on(z) - terrain.barriers.data()];
    barriers.mark(region, {});
    for (const TerrainLayer& layer : terrain.layers) {
        if (layer.z != z) continue;
        layer.kinds.for_each(layer.cells_in(region), {1, 1}, [&](Point cell, std::uint32_t kind) {
            barriers.mark(layer.rect_of(cell).clipped(region), terrain.kinds[kind].ground);
        });
    }
    map.stairs.for_each_in(region, [&](const Stairs& stairs) {
        if (stairs.joins(z)) barriers.mark(stairs.area, {});
    });
}

void swap_uprights(Map& map, Point corner, std::span<const Scenery> before,
                   std::span<const Scenery> after) {
    for (const Scenery& old : before) {
        const auto found = std::ranges::find_if(map.scenery, [&](const Scenery& at) {
            return at.anchor == corner && at.clip == old.clip && at.z == old.z &&
                   at.name == NameId::none;
        });
        if (found == map.scenery.end()) continue;
        // A picture swapped in place keeps the depth of the group that it was cooked into.
        if (before.size() == 1 && after.size() == 1 && after.front().z == old.z) {
            found->clip = after.front().clip;
            return;
        }
        map.scenery.erase(found);
    }
    for (Scenery thing : after) {
        thing.id = map.first_free_id;
        thing.anchor = corner;
        thing.box = thing.box.moved(corner);
        for (int* row : {&thing.foot, &thing.base.top, &thing.base.bottom}) *row += corner.y;
        map.scenery.push_back(thing);
    }
}

void free_those_walled_in(World& world, int z, Rect region) {
    world.actors.for_each_in(region, [&](ActorIndex index) {
        const Actor& actor = world.actors[index];
        if (actor.z != z || (!actor.is(trait::mobile) && actor.kind != ActorKind::pickup) ||
            is_clear_of_walls(world.map(), actor.footing(), z))
            return;
        if (const auto spot = nearest_free_spot(
                world, actor,
                actor.kind == ActorKind::hero ? hero_search_radius : actor_search_radius))
            world.actors.place(index, FixedPoint::pixels(*spot));
    });
}

}  // namespace

bool change_tile(World& world, int layer_index, Point cell, std::uint32_t tile) {
    if (world.map().editable->layers[layer_index].tiles.get(cell) == tile) return false;
    Map& map = world.level.edit();
    EditableLayer& layer = map.editable->layers[layer_index];
    const std::uint32_t old_tile = layer.tiles.get(cell);
    const TileLook& before = look_of(layer, old_tile);
    const TileLook& after = look_of(layer, tile);
    const Rect area = layer.rect_of(cell);
    layer.tiles.set(cell, tile);
    for (Layer& drawn : map.layers) {
        auto* grid = std::get_if<TileGrid>(&drawn.pictures);
        if (grid != nullptr && grid->editable_layer == layer_index)
            grid->clips.set(cell, after.flat);
    }
    swap_uprights(map, area.corner(), before.uprights, after.uprights);
    const bool changes_walls = before.walls != after.walls || (layer.z > 0 && layer.is_ground);
    if (changes_walls) {
        rebuild_walls(map, layer.z, layer.reach.moved(area.corner()));
        free_those_walled_in(world, layer.z, layer.reach.moved(area.corner()));
    }
    if (layer.terrain_layer) {
        map.terrain.layers[*layer.terrain_layer].kinds.set(cell, after.terrain);
        std::erase(world.level.cut, Patch{*layer.terrain_layer, cell.y, cell.x});
        if (before.terrain != after.terrain) rebuild_barriers(map, layer.z, area);
        world.actors.for_each_in(area, [&](ActorIndex index) {
            world.actors.wake(index);
            if (before.terrain != after.terrain) watch_if_in_peril(world, index);
        });
    }
    if (changes_walls || before.terrain != after.terrain) {
        world.actors.end_all_runs();
        const auto digest_of = [&](const TileLook& look, bool is_empty) {
            Hasher hasher;
            hasher.add(layer.z, area.left, area.top, look.walls.empty(),
                       is_empty && layer.z > 0 && layer.is_ground);
            hasher.add_text(map.terrain.kinds[look.terrain].name);
            return hasher.digest();
        };
        // So a tile that is put back leaves no trace.
        world.level.tile_changes += digest_of(after, tile == 0) - digest_of(before, old_tile == 0);
    }
    return !before.uprights.empty() || !after.uprights.empty();
}

void index_scenery(World& world) {
    Map& map = world.level.edit();
    map.scenery_index = index_of_pictures(map.scenery, world.content().atlas);
}

void add_wall(World& world, Rect area, int z) {
    Map& map = world.level.edit();
    std::uint16_t& mask = map.floors.mask_of_z[z - lowest_z];
    if (mask == 0) {
        mask = static_cast<std::uint16_t>(map.floors.masks.size());
        map.floors.masks.emplace_back(map.bounds, false);
    }
    map.floors.masks[mask].unshare_chunks();
    map.floors.masks[mask].fill(area, true);
    if (map.editable) map.editable->other_walls.push_back({area, z});
    free_those_walled_in(world, z, area);
    world.actors.end_all_runs();
    Hasher hasher;
    hasher.add(z, area.left, area.top, area.right, area.bottom);
    world.level.tile_changes += hasher.digest();
}

}  // namespace lintel
