#include "sim/state_hash.hpp"

#include "core/hash.hpp"
#include "core/key_names.hpp"

namespace lintel {
namespace {

void feed(Hasher& hasher, Point point) {
    hasher.add(point.x, point.y);
}

void feed(Hasher& hasher, const Content& content, const Actor& actor) {
    hasher.add(actor.position.x.raw, actor.position.y.raw, actor.box.width, actor.box.height,
               actor.z, actor.health, actor.role, actor.facing, actor.behavior, actor.solid,
               actor.pose, actor.pose_since, actor.timer, actor.motion, actor.hidden, actor.on,
               actor.hostile, actor.first_axis, actor.backward, actor.landing_z, actor.motion_ticks,
               actor.invincible, actor.reload, content.signature_of(actor.item), actor.count,
               actor.altitude.raw, actor.climb.raw, actor.stride.raw, actor.velocity.x.raw,
               actor.velocity.y.raw, actor.led, actor.shielded);
    feed(hasher, actor.origin);
    feed(hasher, actor.goal);
}

void feed(Hasher& hasher, const HeroState& state) {
    feed(hasher, state.steering.direction);
    feed(hasher, state.diagonal);
    hasher.add(state.steering.horizontal_leads, state.momentum.heading.steps,
               state.momentum.speed.raw, state.mode, state.ticks, state.air_ticks, state.stroke,
               state.boost, state.boost_factor.raw, state.load.has_value(),
               state.arrived_facing ? static_cast<int>(*state.arrived_facing) : -1,
               state.wants_respawn_point);
}

void feed(Hasher& hasher, const Interlude& interlude) {
    hasher.add(interlude.kind, interlude.ticks, interlude.length, interlude.destination.z,
               interlude.revives, interlude.way);
    feed(hasher, interlude.destination.foot);
}

}  // namespace

StateHashes hashes_of(const World& world) {
    std::array<Hasher, state_part_names.size()> hashers;
    auto& [hero, others, progress, scene, map] = hashers;
    feed(hero, world.content(), world.hero());
    feed(hero, world.hero_state);
    for (const Actor& actor : world.actors()) {
        if (!actor.removed && actor.role != Role::hero) feed(others, world.content(), actor);
    }
    others.add(world.wayfinder.work_done());
    world.progress.feed(progress);
    const Dialogue& dialogue = world.dialogue;
    scene.add(world.tick, world.clock, bits_of(world.keys), world.stage.cutscenes,
              world.stage.menus, dialogue.is_open(), dialogue.page, dialogue.is_whole,
              dialogue.choice);
    feed(scene, world.interlude);
    map.add(world.map().signature(), world.trap != nullptr);
    feed(map, world.room.corner());
    map.add_wide(world.tile_changes);
    for (const Patch patch : world.cut) map.add(patch.layer, patch.row, patch.column);
    StateHashes hashes;
    std::transform(hashers.begin(), hashers.end(), hashes.begin(),
                   [](Hasher& hasher) { return hasher.digest(); });
    return hashes;
}

std::uint64_t hash_of(const StateHashes& parts) {
    Hasher hasher;
    for (const std::uint64_t part : parts) hasher.add_wide(part);
    return hasher.digest();
}

}  // namespace lintel
