#pragma once

#include "sim/world.hpp"

namespace lintel {

/// Hands the hero an item, which heals him or is kept.
void give(World& world, ItemId item, int amount);

/// The same, from a chest or a pickup, so that scripts hear of it.
void take(World& world, const Loot& loot);

Actor pickup_of(const World& world, const Loot& loot, Point foot, int z);

/// The hero takes a pickup.
void collect(World& world, ActorIndex pickup);

/// Leaves pickups in the middle of `box`: each entry that is certain, and at most one of the rest.
/// If it `lasts`, the certain ones wait for the hero from visit to visit.
void drop_loot(World& world, std::span<const Loot> loot, Rect box, int z, bool lasts = false);

/// An enemy or a pot leaves its drops, and counts as gone.
void give_up_drops(World& world, ActorIndex index);

/// For a pickup that a script makes on each visit: removes the same one that an earlier visit left.
void replace_persistent_drop(World& world, ActorIndex pickup);

/// Adds the lasting drops that lie on this map to `progress`.
void note_persistent_drops(const World& world, Progress& progress);
/// Puts back those that were left here.
void respawn_persistent_drops(World& world);

/// Spends a key on a lock, if the hero has one.
bool turn_key(World& world, ItemId key);

}  // namespace lintel
