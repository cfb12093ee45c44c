#include "sim/maps/doors_doors.hpp"

#include "sim/collision/footing.hpp"
#include "sim/collision/probes.hpp"
#include "sim/objects/loot.hpp"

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
    world.play(Cue::door);
    world.interlude = {.kind = Interlude::Kind::fading_out,
                       .length = world.rules().fade,
                       .destination = *door->to};
}

}  // namespace lintel
