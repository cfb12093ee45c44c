#pragma once

#include <optional>

#include "core/direction_heading.hpp"

namespace lintel {

/// The hero's course where he cannot stop or turn at once: on ice, in water and in the air.
struct Momentum {
    Heading heading;
    Fixed speed;

    /// One adjustment toward the way that the keys point, or toward rest with no keys.
    void adjust(std::optional<Heading> wanted, Fixed top_speed);
};

}  // namespace lintel
