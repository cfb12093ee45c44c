#include "sim/maps/transition.hpp"

#include "sim/maps/rooms.hpp"
#include "sim/world.hpp"

namespace lintel {

bool step_interlude(World& world) {
    using Kind = Interlude::Kind;
    Interlude& interlude = world.interlude;
    if (interlude.kind == Kind::fading_out) {
        // Travel takes over at its end, once the map's scripts have had their last word.
        if (interlude.ticks < interlude.length) {
            ++interlude.ticks;
        } else if (world.dialogue.is_open()) {
            step_dialogue(world);
        }
    } else if (interlude.kind != Kind::none) {
        if (interlude.kind == Kind::scrolling) drift_with_scroll(world);
        if (++interlude.ticks >= interlude.length) interlude = {};
    } else if (world.dialogue.is_open()) {
        step_dialogue(world);
    } else if (world.stage.menus == 0) {
        if (!world.is_scripted || !world.pressed(Key::pause)) return false;
        world.tell({.kind = Event::Kind::pause});
    }
    return true;
}

}  // namespace lintel
