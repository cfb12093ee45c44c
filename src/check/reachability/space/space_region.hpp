#pragma once

#include <optional>

#include "content/terrain.hpp"

namespace lintel::check {

using RegionId = std::uint32_t;
inline constexpr RegionId no_region = ~RegionId{0};

/// Foot points of one floor that have the same tags, and between which the hero can walk.
struct Region {
    std::uint32_t map = 0;
    std::uint32_t tags = 0;
    Rect bounds;
    Hazard hazard = Hazard::none;
    bool has_platform = false;
    bool is_on_stairs = false;
    bool has_barrier = false;
    std::uint8_t refuses = 0;  ///< A bit for each way that one-way ground refuses a step.
    std::optional<std::uint32_t> doorway;
};

/// A way from one region to another, whatever may be needed to enter that.
struct Passage {
    enum class Kind : std::uint8_t { walk, border, hop, scramble, jump, boosted_jump };

    RegionId from = 0;
    RegionId to = 0;
    Kind kind = Kind::walk;
    std::uint32_t ledge = 0;
    RegionId over = no_region;  ///< One with a barrier, that a jump crosses.

    auto operator<=>(const Passage&) const = default;
};

}  // namespace lintel::check
