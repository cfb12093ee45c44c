#include "sim/interlude.hpp"

#include "sim/rooms.hpp"

namespace lintel {
namespace {

using Kind = Interlude::Kind;

void step_pause(World& world) {
    const HeroState& state = world.hero_state;
    if (state.pressed(Key::left)) world.progress.choose_next(-1);
    if (state.pressed(Key::right) || state.pressed(Key::item)) world.progress.choose_next(1);
    if (state.pressed(Key::pause)) world.interlude = {};
}

void step_reading(World& world) {
    const HeroState& state = world.hero_state;
    if (!state.pressed(Key::action) && !state.pressed(Key::attack)) return;
    if (++world.interlude.ticks == world.content().message(world.interlude.message).pages())
        world.interlude = {};
}

}  // namespace

bool step_interlude(World& world) {
    Interlude& interlude = world.interlude;
    switch (interlude.kind) {
        case Kind::none:
            if (!world.hero_state.pressed(Key::pause)) return false;
            interlude.kind = Kind::paused;
            break;
        case Kind::paused: step_pause(world); break;
        case Kind::reading: step_reading(world); break;
        case Kind::fading_out: ++interlude.ticks; break;  // Travel takes over at its end.
        case Kind::scrolling: drift_with_scroll(world); [[fallthrough]];
        case Kind::fading_in:
            if (++interlude.ticks >= interlude.length) interlude = {};
            break;
    }
    return true;
}

void begin_reading(World& world, MessageId message) {
    if (message != MessageId::none) world.interlude = {.kind = Kind::reading, .message = message};
}

}  // namespace lintel
