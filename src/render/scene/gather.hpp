#pragma once

#include <cstdint>

#include "content/layer_scenery.hpp"
#include "render/draw_list.hpp"

namespace lintel {

enum class Source : std::uint8_t {
    scenery,
    actor,
    trim,    ///< More of an actor's picture, such as a sword, which sorts with it.
    effect,  ///< Nobody's: a puff of smoke, a padlock.
    mark,    ///< Nobody's, and flat on the floor: a shadow, stubble.
};

/// A picture in view that is sorted by depth.
struct Upright {
    Point anchor;
    PictureId picture = PictureId::none;
    int foot = no_foot;
    std::uint32_t index = 0;  ///< Into the world's actors or the map's scenery.
    std::int8_t z = 0;
    Source source = Source::scenery;
    Wash wash;

    bool operator==(const Upright&) const = default;
};

}  // namespace lintel
