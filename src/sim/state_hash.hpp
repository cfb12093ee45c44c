#pragma once

#include "sim/world.hpp"

namespace lintel {

/// A digest of all that play depends on. Serials, names, sprites and effects are left out: they
/// shift when art or decoration changes.
std::uint64_t hash_of(const World& world);

}  // namespace lintel
