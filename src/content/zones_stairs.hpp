#pragma once

#include "core/direction.hpp"

namespace lintel {

/// A rectangle that joins two floors. In the walls of both it is solid; movement lets actors in by
/// its ends.
struct Stairs {
    Rect area;
    int z = 0;
    int top_z = 1;
    Facing rises = Facing::up;

    bool joins(int floor) const { return floor == z || floor == top_z; }
    /// The floor at the end that lies `way`, which is `rises` or its opposite.
    int floor_toward(Facing way) const { return way == rises ? top_z : z; }

    /// The part of `box` that lies past the end toward `way`; it may be empty.
    Rect past_end(Rect box, Facing way) const {
        switch (way) {
            case Facing::up: box.bottom = std::min(box.bottom, area.top); break;
            case Facing::down: box.top = std::max(box.top, area.bottom); break;
            case Facing::left: box.right = std::min(box.right, area.left); break;
            case Facing::right: box.left = std::max(box.left, area.right); break;
        }
        return box;
    }

    bool is_between_sides(Rect box) const {
        return is_horizontal(rises) ? box.top >= area.top && box.bottom <= area.bottom
                                    : box.left >= area.left && box.right <= area.right;
    }
};

}  // namespace lintel
