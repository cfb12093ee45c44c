#pragma once

#include <cstdint>
#include <limits>

#include "content/atlas.hpp"
#include "content/ids.hpp"

namespace lintel {

/// The foot of a thing with no box: before every real one.
inline constexpr int no_foot = std::numeric_limits<int>::min();

/// The ground that a thing stands on, which decides whether a lower thing passes in front of it.
struct Base {
    int top = no_foot;  ///< Of its own box; `no_foot` with none.
    /// The southern edge of the ground beneath it, on floor `z`; `no_foot` with no box.
    int bottom = no_foot;
    int z = 0;
};

/// An upright thing that never moves: a prop, a part of one, or an upright tile.
struct Scenery {
    Point anchor;
    ClipId clip = ClipId::none;
    int z = 0;
    int foot = no_foot;
    Rect box;  ///< For the overlay only; whatever of it blocks is in the walls.
    Base base;
    Serial serial{};
    NameId name = NameId::none;  ///< None for layer tiles.
};

}  // namespace lintel
