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

/// Takes away what has come to rest over a hole, deep water or lava. Returns whether it did.
bool sink_if_over_hazard(World& world, ActorIndex index);

/// Moves an actor with the conveyor or current beneath it. Returns false if there is none.
bool drift(World& world, ActorIndex index);

/// Cuts what can be cut in `region`.
void cut_ground(World& world, Rect region, int z);

}  // namespace lintel
