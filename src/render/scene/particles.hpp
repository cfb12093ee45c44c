#pragma once

#include "sim/looks.hpp"

namespace lintel {

/// One of a burst's particles at that time, with its `z` and `foot`. The burst is not over.
Mark particle_of(const Burst& burst, int number, std::uint32_t clock, const Atlas& atlas);

}  // namespace lintel
