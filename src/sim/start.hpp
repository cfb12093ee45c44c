#pragma once

#include <optional>

#include "core/diagnostics.hpp"
#include "sim/world.hpp"

namespace lintel {

/// The game at tick 0, with everyone who was placed inside a wall moved out of it. Fails only if
/// the hero fits nowhere. `start` overrides the map's.
Result<World> start_world(const Content& content, std::optional<Spot> start, Warnings& warnings);

/// The game once the hero has walked into an adjoining map, whose actors start afresh.
World enter_map(const World& from, std::size_t map_index, Warnings& warnings);

}  // namespace lintel
