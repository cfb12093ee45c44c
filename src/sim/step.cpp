#include "sim/step.hpp"

#include <utility>
#include "sim/ai/behaviors.hpp"
#include "sim/ai/runs.hpp"
#include "sim/collision/ground.hpp"
#include "sim/collision/ledges.hpp"
#include "sim/maps/doors.hpp"
#include "sim/maps/rooms.hpp"
#include "sim/objects/combat.hpp"
#include "sim/objects/missiles.hpp"
#include "sim/objects/movers.hpp"
#include "sim/objects/triggers.hpp"
#include "sim/player/contact.hpp"
#include "sim/player/states.hpp"

namespace lintel {
namespace {

constexpr std::size_t turns_in_batch = 128;

/// Asks for all who will take a turn at once, so that the waits for them overlap.
void prefetch_turns(World& world, std::span<const ActorIndex> batch) {
    const std::uint8_t* const steps_to_coast = world.steps_to_coast().data();
    std::array<ActorIndex, turns_in_batch> due;
    std::size_t count = 0;
    for (const ActorIndex index : batch) {
        due[count] = index;
        count += steps_to_coast[index] == 0 ? 1 : 0;
    }
    for (const ActorIndex index : std::span(due).first(count)) {
        world.prefetch(index);
        world.units().prefetch(index);
    }
}

void act_freely(World& world, ActorIndex index) {
    Actor& actor = world.actor(index);
    if (actor.kind == ActorKind::plate) return step_plate(world, index);
    if (actor.kind == ActorKind::platform) return step_platform(world, index);
    if (actor.led > 0 && --actor.led == 0 && actor.pose == Pose::walk)
        actor.take_pose(Pose::idle, world.clock);
    if (actor.led == 0) behave(world, index);
    const bool drifts = world.map().terrain.has_effects && !is_furniture(actor.kind) &&
                        actor.motion == Motion::free && drift(world, index);
    if (actor.behavior == Behavior::stand && !drifts && actor.invincible == 0 && actor.led == 0 &&
        actor.kind != ActorKind::bomb)
        world.rest(index);
}

// Out of line, to keep the loop over those who only run on tight.
[[gnu::noinline]] void take_turn(World& world, ActorIndex index) {
    Actor& actor = world.actor(index);
    if (actor.kind == ActorKind::bomb && !actor.hidden) burn_fuse(world, index);
    if (actor.hidden) return;
    if (actor.invincible > 0) --actor.invincible;
    switch (actor.motion) {
        case Motion::free: return act_freely(world, index);
        case Motion::knocked:
        case Motion::stunned: return step_knockback(world, index);
        case Motion::hopping:
            if (step_hop(world, index) && actor.kind == ActorKind::block)
                sink_if_over_hazard(world, index);
            return;
        case Motion::carried: return;
        case Motion::thrown: return step_thrown(world, index);
        case Motion::flying:
        case Motion::returning: return step_shot(world, index);
        case Motion::sliding: return step_sliding(world, index);
    }
}

}  // namespace

void step(World& world, Keys keys) {
    ++world.tick;
    world.sound_events.clear();
    world.keys_before = std::exchange(world.keys, keys);
    HeroState& state = world.hero_state;
    const bool heeds_keys = world.scene.cutscenes == 0;
    state.held = heeds_keys ? keys : Keys{};
    state.held_before = heeds_keys ? world.keys_before : Keys{};
    state.steering.update(state.held, world.rules());
    if (world.scene.shake_ticks > 0) --world.scene.shake_ticks;
    if (step_transition(world)) return;

    ++world.clock;
    state.body_before = world.hero().body();
    step_hero(world);
    world.flush();
    step_actors(world);
    touch_hero(world);
    if (world.hero().invincible > 0) --world.hero().invincible;
    hold_load(world);
    try_doors(world);
    follow_hero_through_rooms(world);
    step_triggers(world);
    world.flush();
}

void step_actors(World& world) {
    world.pathfinder.search(world);
    std::uint8_t* const steps_to_coast = world.steps_to_coast().data();
    for (auto waiting = world.awake(); !waiting.empty();) {
        const auto batch = waiting.first(std::min(waiting.size(), turns_in_batch));
        waiting = waiting.subspan(batch.size());
        prefetch_turns(world, waiting.first(std::min(waiting.size(), turns_in_batch)));
        for (const ActorIndex index : batch) {
            if (steps_to_coast[index] > 0) [[likely]] {
                --steps_to_coast[index];
            } else if (!try_running(world, index)) {
                take_turn(world, index);
            }
        }
    }
}

}  // namespace lintel
