#include "sim/maps/doors.hpp"

#include "sim/collision/footing.hpp"
#include "sim/collision/probes.hpp"
#include "sim/objects/loot.hpp"
#include "sim/objects/triggers.hpp"

namespace lintel {
namespace {

/// The path of the hero's middle, and on to just past his box the way that he presses. So a door in
/// a wall takes him, and one that he only brushes does not.
Rect reach_of_hero(const World& world) {
    const Actor& hero = world.hero();
    const HeroState& state = world.hero_state;
    const Rect footing = hero.footing();
    const Rect middle = Rect::pixel(footing.centre());
    const Rect path =
        middle.united(middle.moved(state.body_before.corner() - hero.body().corner()));
    const Point keys = state.steering.direction;
    const auto ahead = [&](Facing way) {
        const Rect edge = ground_ahead(footing, way, hero.slim ? probe_reach(way) : 1);
        return Rect::pixel(edge.nearest_to(footing.centre() + step_toward(way) * farthest_pixel));
    };
    return extent_toward(keys, hero.facing) > 0 ? path.united(ahead(hero.facing)) : path;
}

bool is_on_heros_floor(const World& world, const Door& door) {
    const Stairs* stairs = stairs_under(world.map(), world.hero().footing(), world.hero().z);
    return door.z == world.hero().z ||
           (stairs != nullptr && stairs->joins(door.z) && stairs->area.overlaps(door.area));
}

const Door* door_in(const World& world, Rect region) {
    return world.map().doors.first_in(
        region, [&](const Door& door) { return door.to && is_on_heros_floor(world, door); });
}

bool is_powered(const World& world, const Door& door) {
    return door.inputs.flags.empty() || world.progress.powers(door.inputs);
}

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

bool is_locked(const World& world, const Door& door) {
    return !is_powered(world, door) || (door.key != ItemId::none && !world.progress[door.unlocked]);
}

bool would_open(const World& world, const Door& door) {
    return !is_locked(world, door) ||
           (is_powered(world, door) && world.progress.count(door.key) > 0);
}

int clearance_to_locked_doors(const World& world, const Actor& hero, Facing way, int limit) {
    const Rect footing = hero.footing();
    world.map().doors.for_each_in(ground_ahead(footing, way, limit), [&](const Door& door) {
        if (is_on_heros_floor(world, door) && is_locked(world, door) &&
            !door.area.overlaps(footing))
            limit = std::min(limit, gap_between(footing, door.area, way));
    });
    return limit;
}

void try_doors(World& world) {
    HeroState& state = world.hero_state;
    if (state.arrived_facing) {
        const bool turns_back = state.steering.straight() == opposite(*state.arrived_facing) &&
                                state.held != state.held_before;
        const Rect middle = Rect::pixel(world.hero().footing().centre() +
                                        state.body_before.corner() - world.hero().body().corner());
        if (!turns_back && door_in(world, middle) != nullptr) return;
        state.arrived_facing.reset();
    }
    const Door* door = door_in(world, reach_of_hero(world));
    if (door == nullptr || state.is_out_of_play() || world.hero().health == 0 ||
        world.stands_still() || !is_powered(world, *door)) {
        return;
    }
    if (is_locked(world, *door) && !turn_key(world, door->key)) return;
    world.set_flag(door->unlocked, true);
    world.play(BuiltinSound::door);
    world.transition = {.kind = Transition::Kind::fading_out,
                        .length = world.rules().fade,
                        .destination = *door->to};
}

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
