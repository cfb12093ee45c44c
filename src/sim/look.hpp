#pragma once

#include "content/marks.hpp"

namespace lintel {

/// How scripts have changed the drawing of one actor. Play never depends on it.
struct Look {
    // Scripts read these two back, so their alpha is straight.
    std::optional<Pixel> colour;
    std::optional<Pixel> light_colour;  ///< In place of the one that the map gave it.
    Transform transform;
    Pixel flash = 0;              ///< Premultiplied.
    std::uint32_t flash_end = 0;  ///< A tick, so that a flash ends even while play is paused.

    Pixel flash_at(std::uint32_t tick) const { return tick < flash_end ? flash : 0; }
    bool changes_picture(std::uint32_t tick) const {
        return colour.value_or(white) != white || transform != Transform{} || flash_at(tick) != 0;
    }
    /// Whether it is no different from an actor's that was never changed.
    bool is_blank(std::uint32_t tick) const {
        return !colour && !light_colour && !changes_picture(tick);
    }
};

}  // namespace lintel
