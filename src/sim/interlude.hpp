#pragma once

#include "content/zones.hpp"

namespace lintel {

class World;

/// A spell in which play stands still.
struct Interlude {
    enum class Kind : std::uint8_t { none, paused, reading, fading_out, fading_in, scrolling };

    Kind kind = Kind::none;
    int ticks = 0;   ///< So far; while reading, the page.
    int length = 0;  ///< Of a fade or a scroll.
    MessageId message = MessageId::none;
    Destination destination;  ///< Of a fade.
    bool revives = false;     ///< The fade follows a death.
    Point camera_from;        ///< Of a scroll.
    Facing way = Facing::down;
};

/// Returns false if there is no interlude, and play goes on.
bool step_interlude(World& world);

/// Does nothing for `MessageId::none`.
void begin_reading(World& world, MessageId message);

}  // namespace lintel
