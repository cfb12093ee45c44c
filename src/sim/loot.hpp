#pragma once

#include "sim/world.hpp"

namespace lintel {

/// Hands the hero an item, which heals him or is kept.
void give(World& world, ItemId item, int amount);

/// The hero takes a pickup.
void collect(World& world, ActorIndex pickup);

/// Leaves pickups in the middle of `box`: each entry that is certain, and at most one of the rest.
/// If it `lasts`, the certain ones wait for the hero from visit to visit.
void drop_loot(World& world, std::span<const Loot> loot, Rect box, int z, bool lasts = false);

/// An enemy or a pot leaves its drops, and counts as gone.
void give_up_drops(World& world, ActorIndex index);

/// Remembers the lasting drops of the map that the hero has left, and lays out those of this one.
void exchange_keepsakes(const World& left, World& entered);

/// Spends a key on a lock, if the hero has one.
bool turn_key(World& world, ItemId key);

}  // namespace lintel
