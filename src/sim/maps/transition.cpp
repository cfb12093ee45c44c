#include "sim/maps/transition.hpp"

#include "sim/maps/rooms.hpp"
#include "sim/world.hpp"

namespace lintel {

bool step_transition(World& world) {
    using Kind = Transition::Kind;
    Transition& transition = world.transition;
    if (transition.kind == Kind::fading_out) {
        // Travel takes over at its end, once the map's scripts have had their last word.
        if (transition.ticks < transition.length) {
            ++transition.ticks;
        } else if (world.dialogue.is_open()) {
            step_dialogue(world);
        }
    } else if (transition.kind != Kind::none) {
        if (transition.kind == Kind::scrolling) drift_with_scroll(world);
        if (++transition.ticks >= transition.length) transition = {};
    } else if (world.dialogue.is_open()) {
        step_dialogue(world);
    } else if (world.scene.menus == 0) {
        if (!world.is_scripted || !world.pressed(Key::pause)) return false;
        world.emit({.kind = Event::Kind::pause});
    }
    return true;
}

}  // namespace lintel
