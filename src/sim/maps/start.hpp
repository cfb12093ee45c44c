#pragma once

#include <optional>
#include <string>
#include "core/diagnostics.hpp"
#include "lintel/result.hpp"
#include "lintel/space.hpp"
#include "sim/world.hpp"

namespace lintel {

/// The game at tick 0, with everyone who was placed inside a wall moved out of it. Fails only if
/// the hero fits nowhere. `start` overrides the map's.
Result<World> start_world(const Content& content, std::optional<Spot> start, Warnings& warnings);

/// Readies a new world's actors for the hero, whose progress it already holds.
void begin_visit(World& world, Warnings& warnings);

/// Fails if a program asks for a start or a view that no game can have.
Result<void> check_opening(std::optional<Spot> spawn, std::optional<Size> view);

/// The `KEY=VALUE` override that asks for this view.
std::string setting_of_view(Size view);

}  // namespace lintel
