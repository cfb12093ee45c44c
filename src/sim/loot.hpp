#pragma once

#include "sim/world.hpp"

namespace lintel {

/// Hands the hero an item, which heals him or is kept.
void give(World& world, ItemId item, int amount);

/// The hero takes a pickup.
void collect(World& world, ActorIndex pickup);

/// Leaves pickups in the middle of `box`: each entry that is certain, and at most one of the rest.
void drop_loot(World& world, std::span<const Loot> loot, Rect box, int z);

/// Spends a key on a lock, if the hero has one.
bool turn_key(World& world, ItemId key);

}  // namespace lintel
