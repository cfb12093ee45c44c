#pragma once

#include <cstdint>

#include "core/fixed.hpp"

namespace lintel {

/// Whether a diagonal keeps full speed on both axes, or covers ground as fast as a straight line.
enum class DiagonalRule : std::uint8_t { full, even };

/// Whether left beats right and up beats down, or opposite keys count as no keys at all.
enum class OppositeKeysRule : std::uint8_t { left_up, cancel };

/// On a diagonal, whether the hero faces the earlier key or keeps any facing that fits.
enum class FacingRule : std::uint8_t { first_key, keep };

/// Whether what stands south of something raised is drawn over it, or floors never mix.
enum class DepthRule : std::uint8_t { natural, strict };

/// The figures of play. The defaults are the `classic` preset.
struct Rules {
    Fixed speed = Fixed::pixels(1);  ///< The hero's, each tick.
    int corner_slide = 5;
    Size hero_box{10, 12};
    Size actor_box{16, 12};
    DiagonalRule diagonal = DiagonalRule::full;
    OppositeKeysRule opposite_keys = OppositeKeysRule::left_up;
    FacingRule facing = FacingRule::first_key;
    DepthRule depth = DepthRule::natural;
    int floor_height = 16;
    int seed = 0;
};

}  // namespace lintel
