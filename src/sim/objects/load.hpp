// What a hero carries.
#pragma once

#include "sim/world.hpp"

namespace lintel {

/// Unset until it is off the ground.
std::optional<ActorIndex> load_of(const World& world, const Player& player);
/// Keeps it over his head.
void hold_load(World& world, Player& player);
/// Throws it that way, or with none lets it drop.
void let_fly(World& world, Player& player, ActorIndex load, std::optional<Facing> way);
void drop_load(World& world, Player& player);

/// Puts a missile on the floor beneath it. Its footing is only a part of its owner's, and so may be
/// off the stairs that he is on. Returns false if it has no room.
bool part_from(const World& world, const Actor& owner, Actor& missile);

}  // namespace lintel
