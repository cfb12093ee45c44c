#include "sim/state_hash.hpp"

#include "core/hash.hpp"

namespace lintel {
namespace {

void feed(Hasher& hasher, Point point) {
    hasher.add(point.x, point.y);
}

void feed(Hasher& hasher, const Actor& actor) {
    hasher.add(actor.position.x.raw, actor.position.y.raw, actor.box.width, actor.box.height,
               actor.z, actor.health, actor.role, actor.facing, actor.behavior, actor.solid,
               actor.pose, actor.pose_since, actor.timer, actor.motion, actor.hidden, actor.on,
               actor.hostile, actor.first_axis, actor.backward, actor.landing_z, actor.motion_ticks,
               actor.invincible, actor.reload, actor.item, actor.count, actor.altitude.raw,
               actor.climb.raw, actor.stride.raw, actor.velocity.x.raw, actor.velocity.y.raw);
    feed(hasher, actor.origin);
    feed(hasher, actor.goal);
}

void feed(Hasher& hasher, const HeroState& state) {
    for (int key = 0; key <= static_cast<int>(Key::pause); ++key)
        hasher.add(state.held.has(static_cast<Key>(key)));
    feed(hasher, state.steering.direction);
    feed(hasher, state.diagonal);
    hasher.add(state.steering.horizontal_leads, state.momentum.heading.steps,
               state.momentum.speed.raw, state.mode, state.ticks, state.air_ticks, state.stroke,
               state.boost, state.boost_factor.raw, state.load.has_value(),
               state.arrived_facing ? static_cast<int>(*state.arrived_facing) : -1,
               state.wants_respawn_point);
}

void feed(Hasher& hasher, const Interlude& interlude) {
    hasher.add(interlude.kind, interlude.ticks, interlude.length, interlude.destination.map,
               interlude.destination.z, interlude.revives, interlude.way);
    feed(hasher, interlude.destination.foot);
}

}  // namespace

std::uint64_t hash_of(const World& world) {
    Hasher hasher;
    hasher.add(world.tick, world.clock, world.map_index(), world.trap != nullptr,
               world.wayfinder.work_done());
    feed(hasher, world.room.corner());
    feed(hasher, world.hero_state);
    feed(hasher, world.interlude);
    world.progress.feed(hasher);
    for (const Patch patch : world.cut) hasher.add(patch.layer, patch.row, patch.column);
    for (const Actor& actor : world.actors()) {
        if (!actor.removed) feed(hasher, actor);
    }
    return hasher.digest();
}

}  // namespace lintel
