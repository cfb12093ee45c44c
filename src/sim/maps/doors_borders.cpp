#include "sim/maps/doors.hpp"

#include "sim/maps/doors_doors.hpp"
#include "sim/objects/triggers.hpp"

namespace lintel {
namespace {

/// Where maps overlap, the one in play comes first. Null beyond them all.
const Map* map_at(const World& world, Point pixel) {
    if (world.map().bounds.contains(pixel)) return &world.map();
    for (const Map& map : world.content().maps) {
        if (map.region == world.map().region &&
            map.bounds.contains(pixel + world.map().origin - map.origin))
            return &map;
    }
    return nullptr;
}

/// `region` is in the space of `next`, whose actors will stand where they were placed.
bool bars_arrival(const World& world, const Map& next, Rect region, int z, Facing way) {
    const auto stays_locked = [&](const Door& door) {
        return door.z == z && !would_open(world, door);
    };
    bool is_barred = next.doors.first_in(region, stays_locked) != nullptr;
    next.terrain.for_each_in(
        z, region, [&](const Ground& at) { return at.one_way == opposite(way); },
        [&](Patch) { is_barred = true; });
    if (is_barred) return true;
    if (z > 0 && world.map().floors.has_own_walls(z) && !next.floors.has_own_walls(z)) return true;
    return std::any_of(next.actors.begin(), next.actors.end(), [&](const PlacedActor& placed) {
        const ActorDef& actor = placed.def;
        return actor.z == z && blocks_on_entry(world, actor) &&
               Rect::standing_on(actor.position.floor(), actor.box).overlaps(region);
    });
}

}  // namespace

bool is_open_across_borders(const World& world, Rect edge, int z, Facing way) {
    while (!edge.empty()) {
        const Map* map = map_at(world, edge.corner());
        if (map == nullptr) return false;
        const Point shift = world.map().origin - map->origin;
        const Rect piece = edge.moved(shift).clipped(map->bounds);
        if (map->floors[z].blocks(piece)) return false;
        if (map != &world.map() && bars_arrival(world, *map, piece, z, way)) return false;
        if (edge.width() == 1) {
            edge.top += piece.height();
        } else {
            edge.left += piece.width();
        }
    }
    return true;
}

std::optional<std::size_t> map_entered(const World& world) {
    const Map* map = map_at(world, world.hero().footing().centre());
    if (map == nullptr || map == &world.map()) return std::nullopt;
    return map - world.content().maps.data();
}

}  // namespace lintel
