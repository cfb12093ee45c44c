#pragma once

#include "sim/world.hpp"

namespace lintel {

/// Where the sword is in one tick.
struct Blade {
    Rect area;       ///< From the middle of the hero.
    int eighth = 0;  ///< The way that it points, in eighths of a turn clockwise from up.
    bool is_drawn_in = false;
};

/// Unset while the sword is put away.
std::optional<Blade> blade_of(const World& world);

/// The tick of a swing as the usual 17 count it, whatever `rules.sword.swing` is.
int swing_frame(const World& world);

/// How far the hero has turned by that tick of a spin.
int quarter_turns_in_spin(const World& world, int ticks);

/// Strikes with the sword where it now is.
void strike_with_blade(World& world);

/// Cuts the grass or the bush that the sword points at.
void cut_with_blade(World& world);

}  // namespace lintel
