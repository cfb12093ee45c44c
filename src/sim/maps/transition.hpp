#pragma once

#include "content/zones.hpp"

namespace lintel {

class World;

/// A spell of coming or going, in which play stands still.
struct Transition {
    enum class Kind : std::uint8_t { none, fading_out, fading_in, scrolling };

    Kind kind = Kind::none;
    int ticks = 0;   ///< So far.
    int length = 0;  ///< Of a fade or a scroll.

    Destination destination;  ///< Of a fade.
    bool revives = false;     ///< The fade follows a death.
    Point camera_from;        ///< Of a scroll.
    Facing way = Facing::down;
};

/// Runs the interlude, text box or menu that holds up play. Returns false if there is none.
bool step_transition(World& world);

}  // namespace lintel
