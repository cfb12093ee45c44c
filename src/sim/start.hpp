#pragma once

#include <optional>

#include "core/diagnostics.hpp"
#include "sim/world.hpp"

namespace lintel {

/// A start for the hero that overrides the map's.
struct Start {
    Point foot;
    int z = 0;
};

/// The game at tick 0, with everyone who was placed inside a wall moved out of it. Fails only if
/// the hero fits nowhere.
Result<World> start_world(const Content& content, std::optional<Start> start, Warnings& warnings);

}  // namespace lintel
