#pragma once

#include "core/image.hpp"
#include "lintel/input.hpp"

namespace lintel {

/// Over each hero's head, and under his hearts. They differ in lightness too, for those who cannot
/// tell them by hue.
inline constexpr std::array<Pixel, max_players> player_colours{
    rgba(255, 255, 255), rgba(24, 150, 255), rgba(255, 232, 32), rgba(150, 60, 240)};

/// What is laid over a partner's picture, premultiplied. A tint could not make a red coat blue.
inline Pixel wash_of(int player) {
    constexpr unsigned strength = 120;
    return player == 0
               ? 0
               : multiplied(player_colours[player], rgba(strength, strength, strength, strength));
}

}  // namespace lintel
