#pragma once

#include "sim/world.hpp"

namespace lintel {

/// Where the sword is in one tick.
struct Blade {
    Rect area;       ///< From the middle of the hero.
    int eighth = 0;  ///< The way that it points, in eighths of a turn clockwise from up.
    bool is_drawn_in = false;
};

/// All that any stroke of the built-in sword can strike, from the middle of the hero.
Rect sword_reach();

/// Unset while the sword is put away.
std::optional<Blade> blade_of(const World& world, const Player& player);

}  // namespace lintel
