#pragma once

#include <cstdint>

#include "content/scenery.hpp"

namespace lintel {

/// An actor or a piece of scenery that is in view.
struct Upright {
    Point anchor;
    PictureId picture = PictureId::none;
    int foot = no_foot;
    std::uint32_t index = 0;  ///< Into the world's actors or the map's scenery.
    std::int16_t z = 0;
    bool is_actor = false;

    bool operator==(const Upright&) const = default;
};

}  // namespace lintel
