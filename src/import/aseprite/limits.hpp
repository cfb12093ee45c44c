#pragma once

#include <cstdint>
#include "schema/limits.hpp"

namespace lintel::limits {

// What an Aseprite file or a sheet may ask for; docs/formats.md lists them.

/// All frames of one sprite together.
inline constexpr std::int64_t sprite_pixels = image_pixels / 2;
/// The loops of all tags of one sprite together.
inline constexpr std::int64_t tagged_frames = 1 << 20;

inline constexpr int slice_reach = 1 << 20;
inline constexpr int hit_slices = 32;
inline constexpr int body_side = 256;

/// Linked cels, tiles and groups let a few bytes ask for a lot of drawing, so a file gets an
/// allowance that grows with its size. A step is one pixel laid on another in the normal mode.
inline constexpr std::int64_t drawing_steps = 100'000'000;
inline constexpr std::int64_t drawing_steps_per_byte = 256;

}  // namespace lintel::limits
