#pragma once

#include "sim/world.hpp"

// Arrows, boomerangs, enemies' shots, bombs and thrown pots.
namespace lintel {

inline constexpr Size missile_box{8, 8};
/// How far ahead of its owner a bomb is laid, in pixels.
inline constexpr int bomb_distance = 10;

/// Shoots, throws or lays what `item` makes, from where `owner` stands. Unset if there is no room.
std::optional<ActorId> launch(World& world, const Actor& owner, ItemId item, Heading heading);

void step_shot(World& world, ActorIndex index);
void step_thrown(World& world, ActorIndex index);
void burn_fuse(World& world, ActorIndex index);

}  // namespace lintel
