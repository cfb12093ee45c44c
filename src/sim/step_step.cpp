#include "sim/step.hpp"

#include <utility>

#include "sim/maps/doors_doors.hpp"
#include "sim/maps/rooms.hpp"
#include "sim/objects/triggers.hpp"
#include "sim/player/contact.hpp"
#include "sim/player/states.hpp"
#include "sim/step_turns.hpp"

namespace lintel {

void step(World& world, Keys keys) {
    ++world.tick;
    world.noises.clear();
    world.keys_before = std::exchange(world.keys, keys);
    HeroState& state = world.hero_state;
    const bool heeds_keys = world.stage.cutscenes == 0;
    state.held = heeds_keys ? keys : Keys{};
    state.held_before = heeds_keys ? world.keys_before : Keys{};
    state.steering.update(state.held, world.rules());
    if (world.stage.shake_ticks > 0) --world.stage.shake_ticks;
    if (step_interlude(world)) return;

    ++world.clock;
    state.body_before = world.hero().body();
    step_hero(world);
    world.settle();
    step_actors(world);
    touch_hero(world);
    if (world.hero().invincible > 0) --world.hero().invincible;
    hold_load(world);
    try_doors(world);
    follow_hero_through_rooms(world);
    step_circuits(world);
    world.settle();
}

}  // namespace lintel
