#pragma once

#include "sim/maps/snapshot.hpp"

namespace lintel {

/// Whether the hero could be shut in where he stands, in a world that has just been made from
/// `snapshot`, and would be better off where he entered. Blocks, pots, gates and tiles are back as
/// they were placed, and the maker may have built new walls.
bool may_be_shut_in(const World& world, const Snapshot& snapshot);

}  // namespace lintel
