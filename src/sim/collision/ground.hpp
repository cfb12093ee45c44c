#pragma once

#include "sim/world.hpp"

// Terrain, as actors meet it.
namespace lintel {

/// The patch that an actor feels. None in the air, on stairs or a platform, or where it is cut.
std::optional<Patch> patch_under(const World& world, const Actor& actor);
const Ground& ground_under(const World& world, const Actor& actor);

/// What the ground or stairs beneath an actor do to its speed: a factor.
Fixed pace_of(const World& world, const Actor& actor);

/// Whether an actor keeps off holes, deep water and lava. All do that walk by their own will, but
/// the hero, who does so only while a script leads him.
bool shuns_hazards(const Actor& actor);
bool has_hazard(const Map& map, Rect region, int z);
bool has_one_way(const Map& map, Rect region, int z);

/// How far terrain lets `mover` go that way, up to `limit`. One-way ground judges it by `travel`.
int terrain_clearance(const World& world, const Actor& mover, Facing way, int limit, Facing travel);

/// How far `box` could go that way, up to `limit`, over ground that has no effect on a walker.
int plain_ground_ahead(const Map& map, Rect box, int z, Facing way, int limit);

}  // namespace lintel
